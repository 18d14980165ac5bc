library: Go built-ins
docs: https://pkg.go.dev/builtin
rows:
  - name: "builtin.{int,int8,int16,int32,int64,uint,uint16,uint32,uint64,uintptr,float32,float64,bool}"
    cleans: all
  - name: "builtin.{string,byte,rune}"
    does: same
    passes: {from: 0}
  - {name: builtin.string, does: data}
  - {name: builtin.len, does: length, passes: {from: 0}}
  - {name: builtin.append, does: append, passes: {from: "0.."}}
  - {name: builtin.copy, passes: {from: 1, to: 0}}
  - {name: "{builtin.{min,max},slices.{Min,Max}}", passes: {from: "*", part: true}}
  - {name: builtin.delete, does: remove, passes: {from: [0, 1]}}
  - {name: "builtin.{cap,clear,close,recover}", passes: {}}
  - {name: "time.{Time,Duration,Parse,ParseInLocation,ParseDuration,Unix,UnixMilli}", cleans: all}
  - {name: "time.{Parse,ParseInLocation}", guard: {arg: 1, cleans: all, when: succeeds}}
  - {name: "{net.ParseMAC,time.ParseDuration,encoding/hex.DecodeString}", guard: {cleans: all, when: succeeds}}
  - {name: "{os.Exit,runtime.Goexit}", exits: true}

  - {name: "errors.{New,Join,Unwrap}", passes: {from: "*"}}
  - {name: [errors.New, fmt.Errorf, "github.com/pkg/errors.{New,Errorf}"], tags: {on: result, set: failure}}
  - {name: "errors.{Is,As}", passes: {}}
  - {name: "?.{Error,String,Bytes}", sure: true, where: [{absent: true}], passes: {from: this}}
  # A context holds much besides one value, and would carry that into every call that takes it.
  - {name: "context.{Background,TODO,WithValue,WithCancel,WithTimeout,WithDeadline,WithoutCancel}", returns: context.Context}
  - {name: context.WithValue, does: keep, passes: {from: [1, 2]}}
  - {name: context.Context.Value, does: recall, passes: {from: 0}}
  # Only tests call a function that takes one of these.
  - {name: "testing.{T,B,F,TB}", handler: {rest: ~parameter}}

  - {name: "slices.Contains", does: contains, passes: {from: [0, 1]}}
  - {name: slices.ContainsFunc, callback: {arg: 1, params: ["@0.[]"], tests: any, of: 0}}
  - {name: slices.DeleteFunc, callback: {arg: 1, params: ["@0.[]"], rejects: true, of: 0}}
  - {name: "{slices.{Sort,SortFunc,SortStableFunc,Reverse},sort.{Strings,Slice,SliceStable}}", does: reorder, passes: {from: 0}}
  - {name: slices.Sorted, does: sorted, passes: {from: 0}}
  - {name: "slices.{Clone,Concat,Collect,Compact,Values}", does: collect, passes: {from: "0.."}}
  - {name: "slices.{Insert,Delete,Clip,Grow}", passes: {from: "*"}}
  - {name: "maps.Keys", does: keys, passes: {from: 0}}
  - {name: "maps.Values", does: values, passes: {from: 0}}
  - {name: "maps.Clone", does: collect, passes: {from: 0}}
  - {name: "maps.Copy", does: extend, passes: {from: [0, 1]}}
  - {name: cmp.Or, passes: {from: "*"}}
  - {name: "sync.Map.{Store,LoadOrStore}", does: put}
  - {name: "sync.Map.{Load,LoadAndDelete}", does: get}
  - {name: "container/list.List.{PushBack,PushFront}", passes: {from: 0, to: this}}
  - {name: "{sync.Once.Do,sync.WaitGroup.Go,golang.org/x/sync/errgroup.Group.Go}", does: invoke, passes: {from: 0}}
  - {name: golang.org/x/sync/errgroup.WithContext, returns: golang.org/x/sync/errgroup.Group}
