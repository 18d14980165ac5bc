package ruby

import (
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

var shop = lowertest.Project{Lower: Lower, Texts: map[string]string{
	"Gemfile": "",
	"app/controllers/application_controller.rb":  "class ApplicationController; end",
	"app/controllers/admin/orders_controller.rb": "class Admin::OrdersController < ApplicationController\n  layout 'staff'\nend",
	"app/models/order.rb":                        "class Order\n  def total; end\n  def ship_to(a); end\nend",
	"app/models/basket.rb":                       "class Basket\n  def total; end\nend",
	"app/views/admin/orders/show.html.erb":       "",
	"app/views/admin/orders/edit.html.haml":      "",
	"app/views/application/_menu.html.erb":       "",
	"app/views/layouts/application.html.erb":     "",
	"app/views/layouts/staff.html.erb":           "",
}}

func TestViewsAreFoundAsRailsFindsThem(t *testing.T) {
	from := shop.Code("app/controllers/admin/orders_controller.rb")
	owners := []*ir.File{from, shop.Code("app/controllers/application_controller.rb")}
	r, _ := NewResolver(shop).(ir.ViewResolver)
	for name, want := range map[string]string{
		"show":    "app/views/admin/orders/show.html.erb app/views/layouts/staff.html.erb",
		"menu":    "app/views/application/_menu.html.erb",
		"missing": "",
	} {
		if got := lowertest.Paths(r.Views(from, owners, name)); got != want {
			t.Errorf("%s renders %q, want %q", name, got, want)
		}
	}
	if views := r.Views(from, owners, "edit"); len(views) == 0 || views[0].Unread == nil {
		t.Error("a Haml view does not stand as unread")
	}
}

func TestAMethodIsFoundByItsReceiversNameOrByBeingTheOnlyOne(t *testing.T) {
	from := shop.Code("app/controllers/admin/orders_controller.rb")
	r, _ := NewResolver(shop).(ir.MethodResolver)
	for _, c := range []struct{ receiver, method, want string }{
		{"last_order", "total", "app/models/order.rb"},
		{"user.baskets.first", "total", "app/models/basket.rb"},
		{"thing", "total", ""},
		{"thing", "ship_to", "app/models/order.rb"},
	} {
		if got := lowertest.Paths(r.Defining(from, c.receiver, c.method)); got != c.want {
			t.Errorf("%s.%s is in %q, want %q", c.receiver, c.method, got, c.want)
		}
	}
}
