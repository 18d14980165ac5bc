library: .NET's collections, LINQ and tasks
docs: [https://learn.microsoft.com/dotnet/api/system.collections.generic, https://learn.microsoft.com/dotnet/api/system.linq.enumerable]
rows:
  - name:
      - "System.Collections.Generic.{IEnumerable,IAsyncEnumerable,ICollection,IList,ISet,IDictionary,IReadOnlyCollection,IReadOnlyList,IReadOnlyDictionary,List,HashSet,Dictionary}"
      - "{System.Linq.IQueryable,Microsoft.EntityFrameworkCore.DbSet,System.Text.Json.JsonElement,Newtonsoft.Json.Linq.JObject}"
    does: data
  - name:
      - "System.Collections.{ArrayList,Queue,Stack,Generic.{List,LinkedList,HashSet,SortedSet,Queue,Stack},ObjectModel.Collection}"
      - "System.Collections.Concurrent.{ConcurrentBag,ConcurrentQueue,ConcurrentStack,BlockingCollection}"
    does: collect
    passes: {from: 0}
  - name: "System.Collections.{Hashtable,Generic.{Dictionary,SortedDictionary,SortedList},Concurrent.ConcurrentDictionary,Specialized.NameValueCollection}"
    does: map
    passes: {from: 0}
  - {name: "?.{Add,AddLast,Enqueue}", sure: true, where: [{arg: 1, absent: true}], does: append}
  - {name: "?.{Add,TryAdd}", sure: true, where: [{arg: 1}, {arg: 2, absent: true}], does: put}
  - {name: "?.{AddFirst,Push,Insert}", sure: true, where: [{arg: this, shape: list}], passes: {from: -1, to: this}}
  - {name: "?.{AddRange,UnionWith}", sure: true, does: extend}
  - {name: "?.{Remove,RemoveAt,Dequeue,Pop}", sure: true, where: [{arg: this, shape: [list, record]}], does: remove}
  # After these, any element may stand at any position.
  - {name: "?.{Clear,Sort,RemoveAll,RemoveFirst,RemoveLast,Reverse}", sure: true, does: reorder, passes: {from: this}}
  - {name: "System.Array.{Sort,Reverse}", does: reorder, passes: {from: 0}}
  - {name: "?.{GetValueOrDefault,ElementAt,ElementAtOrDefault}", sure: true, where: [{arg: 0}], does: get}
  - {name: "?.TryGetValue", sure: true, does: contains, passes: [{from: [this, 0]}, {from: this, to: 1, part: true}]}
  - {name: "System.Collections.Generic.LinkedList.{First,Last}", passes: {from: this, part: true}}

  - name: "?.{ToList,ToArray,ToHashSet,ToImmutableArray,ToImmutableList,ToFrozenSet,ToListAsync,ToArrayAsync,AsEnumerable,AsQueryable,AsReadOnly,AsNoTracking,Clone}"
    sure: true
    does: copy
    passes: {from: this}
  - name: "?.{Distinct,DistinctBy,Skip,Take,Cast,OfType,Order,OrderBy,OrderByDescending,ThenBy,ThenByDescending,GroupBy}"
    sure: true
    does: sorted
    passes: {from: this}
    callback: {params: ["@this.[]"]}
  - {name: "?.Intersect", sure: true, does: intersect}
  - {name: "?.Except", sure: true, does: difference}
  - {name: "?.Any", sure: true, where: [{absent: true}], does: any}
  - {name: "?.Any", sure: true, where: [{arg: 0}], callback: {params: ["@this.[]"], tests: any}}
  - {name: "?.All", sure: true, callback: {params: ["@this.[]"], tests: all}}
  - {name: "?.{Concat,Union,Prepend}", sure: true, does: collect, passes: {from: [this, 0]}}
  - {name: System.Array.Exists, callback: {arg: 1, params: ["@0.[]"], tests: any, of: 0}}
  - name: "?.{First,FirstOrDefault,Single,SingleOrDefault,Last,LastOrDefault,Peek}{,Async}"
    sure: true
    does: element
    passes: {from: this}
    callback: {params: ["@this.[]"]}
  - {name: "?.{Select,SelectMany,ConvertAll,ToDictionary}", sure: true, where: [{any: [{shape: function}, {arg: this, from: [remote, parameter]}, {arg: this, shape: list}]}], callback: {params: ["@this.[]"], yields: true}}
  - {name: "?.{Where,FindAll,TakeWhile}", sure: true, callback: {params: ["@this.[]"], filters: true}}
  - {name: "?.{ForEach,AnyAsync,CountAsync,Sum}", sure: true, callback: {params: ["@this.[]"]}}

  - {name: "System.Threading.Tasks.{Task,ValueTask}.FromResult", does: same, passes: {from: 0}}
  - {name: ["System.Threading.Tasks.Parallel.ForEach{,Async}", System.Array.ForEach], callback: {params: ["@0.[]"]}}
  - {name: "System.Threading.Tasks.Task.{Run,Factory.StartNew}", callback: {yields: true}}
  - {name: "System.{Tuple.Create,Collections.Generic.KeyValuePair}", passes: {from: "*"}}
