library: Java collections, streams and functions
docs: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/package-summary.html
rows:
  - {name: "java.util.{List,Set,Collection,Map,Optional}", does: data}
  - name:
      - "java.util.{ArrayList,LinkedList,Vector,Stack,ArrayDeque,PriorityQueue,HashSet,LinkedHashSet,TreeSet}"
      - "java.util.concurrent.{CopyOnWriteArrayList,CopyOnWriteArraySet,ConcurrentLinkedQueue,ConcurrentLinkedDeque,ConcurrentSkipListSet,LinkedBlockingQueue,LinkedBlockingDeque,ArrayBlockingQueue}"
      - "java.util.{List,Set,Map}.copyOf"
      - "java.util.Collections.{list,enumeration,{unmodifiable,synchronized}{Collection,List,Set,Map}}"
      - "java.util.Arrays.{stream,copyOf}"
    does: collect
    passes: {from: 0}
  - name:
      - "java.util.{List.of,Set.of,Arrays.asList,Collections.singleton,Collections.singletonList,stream.Stream.of}"
      - "com.google.common.collect.{ImmutableList.of,ImmutableSet.of,Lists.newArrayList,Sets.newHashSet}"
    does: list
    passes: {from: "0.."}
  - name:
      - "java.util.{HashMap,LinkedHashMap,TreeMap,Hashtable,WeakHashMap,IdentityHashMap,Properties,concurrent.ConcurrentHashMap,concurrent.ConcurrentSkipListMap}"
      - "{java.util.Map.of,java.util.Collections.singletonMap,com.google.common.collect.ImmutableMap.of}"
    does: map
    passes: {from: "0.."}
  - {name: "java.util.Map.{ofEntries,entry}", passes: {from: "*"}}
  - {name: "java.util.Arrays.{toString,copyOfRange}", passes: {from: 0}}
  - {name: java.util.Collections.addAll, does: append, passes: {from: "0.."}}

  - {name: "?.{add,addLast,addElement,offer,offerLast,put}", sure: true, where: [{arg: 1, absent: true}], does: append}
  - {name: "?.add", sure: true, where: [{arg: 1, absent: true, not: true}], passes: {from: 1, to: this}}
  - {name: "?.{addFirst,offerFirst,push,insertElementAt,setElementAt}", sure: true, passes: {from: 0, to: this}}
  - {name: "java.util.{Arrays,Collections}.fill", passes: {from: -1, to: 0}}
  - {name: "java.util.{Map,HashMap,LinkedHashMap,TreeMap,Hashtable}.replace", passes: [{from: -1, to: this}, {from: this}]}
  # After these, any element may stand at any position.
  - {name: "java.util.{Collections.{sort,reverse,shuffle,swap,rotate},Arrays.sort}", does: reorder, passes: {from: 0}}
  - {name: "?.{clear,sort,removeAll,removeElement,removeElementAt}", sure: true, does: reorder, passes: {from: this}}
  - {name: "?.retainAll", sure: true, does: intersect, in_place: true}
  - {name: "?.removeIf", sure: true, callback: {params: ["@this.[]"], rejects: true}, in_place: true}
  - {name: "?.noneMatch", sure: true, callback: {params: ["@this.[]"], tests: none}}
  - {name: "?.isEmpty", sure: true, does: none}
  - {name: "?.{poll,pollFirst,pollLast,pop,take,removeFirst,removeLast}", sure: true, where: [{absent: true}], does: remove}
  - {name: "?.{addAll,putAll}", sure: true, does: extend}
  - {name: "?.{put,set,setProperty}", sure: true, where: [{arg: 1, absent: true, not: true}], does: put}
  - {name: "?.{putIfAbsent,merge}", sure: true, passes: [{from: 1, to: this}, {from: this}]}
  - {name: "?.{get,elementAt}", sure: true, where: [{absent: true, not: true}, {arg: 1, absent: true}], does: get}
  - {name: "?.getOrDefault", sure: true, does: get}
  - {name: "{java.util.Properties,org.springframework.core.env.Environment}.getProperty", does: property}
  - {name: "?.remove", sure: true, does: remove}
  - {name: "?.{next,previous,nextElement}", sure: true, where: [{absent: true}], does: element, passes: {from: this, next: true}}
  - {name: "?.{peek,peekFirst,peekLast,element,getFirst,getLast,firstElement,lastElement}", sure: true, where: [{absent: true}], does: element}
  - {name: "?.{keySet,keys}", sure: true, does: keys}
  - {name: "?.{values,elements}", sure: true, does: values}
  - {name: "?.entrySet", sure: true, does: entries}
  - {name: "?.{getKey,getValue}", sure: true, where: [{absent: true}, {arg: this, shape: list, not: true}], passes: {from: this, part: true}}
  - {name: "?.getKey", sure: true, where: [{absent: true}, {arg: this, shape: list}], does: same, passes: {from: this.0}}
  - {name: "?.getValue", sure: true, where: [{absent: true}, {arg: this, shape: list}], does: same, passes: {from: this.1}}
  - name: "?.{iterator,listIterator,stream,parallelStream,toArray,toList,sorted,distinct,limit,skip,findFirst,findAny,clone}"
    sure: true
    does: collect
    passes: {from: this}

  # An Optional is taken as a collection of at most one element.
  - {name: "java.util.Optional.{of,ofNullable}", does: list, passes: {from: 0}}
  - {name: "?.{get,orElseThrow,join,block}", sure: true, where: [{any: [{absent: true}, {shape: function}]}], passes: {from: this}}
  - {name: "?.{orElse,defaultIfEmpty}", sure: true, passes: {from: [this, 0]}}
  - {name: "?.orElseGet", sure: true, passes: {from: this}, callback: {yields: true}}
  # The map stands for its new value, so that what is added to that is in the map.
  - {name: "?.computeIfAbsent", sure: true, does: same, passes: {from: this}, callback: {yields: true}}
  - {name: "?.reduce", sure: true, passes: {from: [this, 0]}}
  - {name: "?.collect", sure: true, passes: {from: this}}
  - {name: "?.{map,flatMap,mapToObj,thenApply,thenCompose}", sure: true, callback: {params: ["@this.[]"], yields: true}}
  - {name: "?.containsAll", sure: true, does: subset, passes: {from: [0, this]}}
  - {name: "?.chars", sure: true, does: same, passes: {from: this}}
  - {name: "?.allMatch", sure: true, callback: {params: ["@this.[]"], tests: all}}
  - {name: "?.anyMatch", sure: true, callback: {params: ["@this.[]"], tests: any}}
  - {name: "?.filter", sure: true, callback: {params: ["@this.[]"], filters: true}}
  - name: "?.{forEach,forEachRemaining,ifPresent,ifPresentOrElse,thenAccept,doOnNext,subscribe}"
    sure: true
    callback: {params: ["@this.[]", "@this.[]"]}
  - {name: "java.util.{Map,HashMap,LinkedHashMap,TreeMap}.forEach", callback: {params: ["@this.%key", "@this.[]"]}}
  - {name: "java.util.concurrent.CompletableFuture.supplyAsync", callback: {yields: true}}
  - {name: "{java.util.concurrent.CompletableFuture.completedFuture,java.util.concurrent.atomic.AtomicReference,reactor.core.publisher.Mono.just}", passes: {from: 0}}
  - {name: "{java.lang.ThreadLocal,java.util.concurrent.atomic.AtomicReference}.set", passes: {from: 0, to: this}}
