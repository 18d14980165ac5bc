package review_test

import (
	"os"
	"testing"

	"lookover/review"
)

func TestAServerSeesEveryFileThatMountsAHandler(t *testing.T) {
	const (
		orders = `import store
from fastapi import APIRouter
router = APIRouter()
@router.post("/orders/purge")
def purge():
    store.purge("orders")
`
		main = `from fastapi import Depends, FastAPI
from auth import require_login
import orders
app = FastAPI()
@app.delete("/invoices", dependencies=[Depends(require_login)])
def drop():
    store.purge("invoices")
`
		guarded = main + "app.include_router(orders.router, dependencies=[Depends(require_login)])\n"
		open    = main + "app.include_router(orders.router)\n"
		flaw    = "orders.py:5 missing-authentication"
	)
	f := newFixture(t, "orders.py", orders, "main.py", guarded)
	f.reviewer = review.New(review.Options{Confined: true, WorkDir: f.dir})
	handler := review.Request{Paths: []string{"orders.py"}}
	f.expect(handler)

	f.write("orders.py", orders+"# edited\n")
	f.expect(handler)
	f.write("main.py", open)
	f.expect(handler, flaw)

	f.write("app.py", guarded, "main.py", "")
	f.expect(handler)
	f.must(os.Remove(f.path("app.py")))
	f.write("main.py", guarded)
	f.expect(handler)

	f.write("other.py", "import main, orders\nmain.app.include_router(orders.router, prefix='/v2')\n")
	f.expect(handler, flaw)
}
