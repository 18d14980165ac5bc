library: java.util.Random and its likes
docs: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Random.html
rows:
  # A variable declared as a Random may hold a SecureRandom.
  - {name: "java.security.SecureRandom{,.getInstance,.getInstanceStrong}", tags: {on: result, set: unguessable}}
  - {name: ["java.util.{SplittableRandom,concurrent.ThreadLocalRandom,concurrent.ThreadLocalRandom.current}"], returns: java.util.Random}
  - {name: ["java.util.{Random,SplittableRandom,concurrent.ThreadLocalRandom.current}"], tags: {on: result, set: guessable}}
  # So only one that was seen being made counts.
  - name: "java.util.Random.{nextInt,nextLong,nextFloat,nextDouble,nextGaussian,ints,longs}"
    where: &ordinary [{arg: this, tagged: unguessable, not: true}, {arg: this, tagged: guessable}]
    source: weak-random
  - {name: java.util.Random.nextBytes, where: *ordinary, source: weak-random, into: 0}
  - {name: ["java.lang.{Math,StrictMath}.random", "org.apache.commons.lang.RandomStringUtils.random{,Alphabetic,Alphanumeric,Numeric}"], source: weak-random}
