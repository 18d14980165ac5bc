package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
)

// byID are the views of Django and its REST framework that fetch a record by the id in the URL without any code of their own.
const byID = "DetailView UpdateView DeleteView ModelViewSet RetrieveAPIView UpdateAPIView DestroyAPIView " +
	"RetrieveUpdateAPIView RetrieveDestroyAPIView RetrieveUpdateDestroyAPIView"

// genericView is such a view over personal records, with nothing that narrows them.
type genericView struct {
	class *ir.Class
	// permissions is its permission_classes, if it has any.
	permissions *ir.Field
}

func genericViews(f *check.File) (views []genericView) {
	if !clue.Mentions(f, "view") {
		return nil
	}
	for _, class := range outline.All[*ir.Class](f.Code) {
		fetches := func(base ir.Expr) bool { return words.OneOf(ir.LastName(base), byID) }
		isOther := func(base ir.Expr) bool { return !fetches(base) && ir.LastName(base) != "LoginRequiredMixin" }
		narrows := func(method *ir.Func) bool {
			return words.OneOf(method.Name, "get_queryset get_object get_permissions filter_queryset check_object_permissions dispatch")
		}
		if !slices.ContainsFunc(class.Bases, fetches) || slices.ContainsFunc(class.Bases, isOther) || slices.ContainsFunc(class.Methods, narrows) ||
			len(class.Annotations) > 0 || !words.In(fieldNamed(class, "model").Value, fieldNamed(class, "queryset").Value).Has(routes.Personal) {
			continue
		}
		views = append(views, genericView{class, fieldNamed(class, "permission_classes")})
	}
	return views
}

// openViewSets finds the generic views that let anyone in.
func openViewSets(f *check.File) (matches []check.Match) {
	for _, view := range genericViews(f) {
		if words.In(view.permissions.Value).EndsIn("allow_any") {
			matches = append(matches, check.At(view.permissions.Span, "", "`"+view.class.Name+"` lets anyone reach what appear to be personal records."))
		}
	}
	return matches
}

// unscopedViews finds the generic views that ask only for a signed-in user.
func unscopedViews(f *check.File) (matches []check.Match) {
	for _, view := range genericViews(f) {
		permissions, _ := view.permissions.Value.(*ir.Record)
		signedIn := len(view.class.Bases) > 1 || permissions != nil && len(permissions.Items) == 1 && words.In(permissions).EndsIn("is_authenticated")
		if signedIn && fieldNamed(view.class, "filter_backends").Value == nil {
			span, _ := outline.Name(f.Code, view.class.Span, view.class.Name, nil)
			m := check.At(span, "", "`"+view.class.Name+"` picks a record by the id in the URL, and no check that it belongs to the caller was seen.")
			onlyShows := words.In(view.class.Bases...).Has("detail_view retrieve_api_view")
			matches = append(matches, m.Doubted(facts.HarmlessPurpose, onlyShows && len(f.AllRoutes().Listed()) > largest))
		}
	}
	return matches
}
