library: Java text and numbers
docs: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/package-summary.html
rows:
  - name:
      - "java.lang.{int,long,short,float,double,boolean,Integer,Long,Short,Float,Double,Boolean,Number}"
      - "java.math.{BigDecimal,BigInteger}"
      - "java.util.{UUID,Date}"
      - "java.time.{Instant,Duration,LocalDate,LocalTime,LocalDateTime,OffsetDateTime,ZonedDateTime,YearMonth}"
    cleans: all
  - name:
      - "java.lang.{Integer.parseInt,Long.parseLong,Short.parseShort,Float.parseFloat,Double.parseDouble}"
      - "java.lang.{Integer,Long,Short,Float,Double}.valueOf"
      - "java.util.UUID.fromString"
      - "java.time.{Instant,LocalDate,LocalDateTime,OffsetDateTime}.parse"
    cleans: all
    guard: {cleans: all, when: returns}
  - name: "java.lang.{Boolean.parseBoolean,Boolean.valueOf,Enum.valueOf}"
    cleans: all
  - {name: "java.lang.{Integer,Long,Float,Double}.{toString,toHexString}", cleans: all}
  - {name: "java.lang.Math.{abs,min,max,round,floor,ceil}", cleans: all}
  - {name: "java.lang.{String,CharSequence,Object}", does: data}
  - {name: "java.lang.Character.{isLetter,isDigit,isLetterOrDigit,isAlphabetic}", guard: {cleans: all}}
  - name: "{org.springframework.util.Assert.{isTrue,state},com.google.common.base.Preconditions.{checkArgument,checkState},org.apache.commons.lang3.Validate.isTrue}"
    does: assert
    passes: {from: 0}
  - {name: java.lang.System.exit, exits: true}
  - {name: "java.lang.System.{getenv,getProperty,in}", source: local}
  - {name: java.lang.System.arraycopy, passes: {from: 0, to: 2}}

  - {name: "java.lang.{String,String.valueOf,String.copyValueOf}", does: concat, passes: {from: 0}}
  - {name: "java.util.Objects.{toString,requireNonNull}", does: same, passes: {from: 0}}
  - {name: java.util.Objects.requireNonNullElse, passes: {from: [0, 1]}}
  - {name: java.util.Objects.equals, does: equals, passes: {from: [0, 1]}}
  - name: "{java.lang.String,java.text.MessageFormat}.format"
    where: [{not: true, names: "java.util.Locale.**"}]
    does: format
    passes: {from: "0.."}
  - name: java.lang.String.format
    where: [{names: "java.util.Locale.**"}]
    does: format
    passes: {from: "1.."}
  - {name: java.lang.String.join, does: join, passes: {from: "0.."}}
  - {name: "?.formatted", sure: true, does: format}
  - {name: "?.concat", sure: true, does: concat}
  - {name: "?.{toString,getBytes,toCharArray,intern}", sure: true, does: concat, passes: {from: this}}
  - {name: "?.{trim,strip,stripLeading,stripTrailing,stripIndent,toLowerCase,toUpperCase,repeat}", sure: true, passes: {from: this}}
  - {name: "?.{substring,subSequence,subList}", sure: true, does: substring}
  - {name: "?.charAt", sure: true, does: get}
  - {name: "?.{length,size}", sure: true, does: length}
  - {name: "?.split", sure: true, does: split, passes: {from: [this, 0]}}
  - {name: "?.replace", sure: true, where: [{arg: 2, absent: true}], does: replace}
  - {name: "?.replaceAll", sure: true, where: [{arg: 1, absent: true, not: true}], does: replace}
  - {name: "?.replaceFirst", sure: true, does: replace-first}
  - {name: "?.{equals,equalsIgnoreCase,contentEquals}", sure: true, does: equals}
  - {name: "?.{contains,containsKey}", sure: true, does: contains}
  - {name: "?.startsWith", sure: true, does: starts-with}
  - {name: "?.endsWith", sure: true, does: ends-with}
  - {name: "?.indexOf", sure: true, where: [{arg: 1, absent: true}], does: index}
  - {name: java.util.Arrays.binarySearch, does: index, passes: {from: [0, 1]}}
  - {name: "?.{compareTo,compareToIgnoreCase}", sure: true, does: compare}
  - {name: "?.isPresent", sure: true, does: any}
  - {name: "java.math.{BigDecimal,BigInteger}", guard: {cleans: all, when: returns}}
  - {name: "?.{isBlank,indexOf,hashCode,getClass,hasNext,hasMoreElements,count}", sure: true, passes: {}}
  - {name: "?.{getMessage,getLocalizedMessage,getCause,getStackTrace}", sure: true, passes: {from: this}}

  - {name: "java.lang.{StringBuilder,StringBuffer}", does: concat, passes: {from: 0}}
  - {name: "?.append", sure: true, does: write, passes: {from: [this, 0]}}
  - {name: "java.lang.{StringBuilder,StringBuffer}.{insert,replace}", does: write, passes: {from: [this, -1]}}
  - {name: "java.lang.{StringBuilder,StringBuffer}.{reverse,delete,deleteCharAt}", passes: {from: this}}
  - {name: "{java.util.StringJoiner.add,java.io.StringWriter.write,java.io.ByteArrayOutputStream.write}", does: write, passes: {from: [this, 0]}}
  - {name: "java.util.{StringTokenizer,Scanner}", passes: {from: 0}}
  - {name: java.text.Normalizer.normalize, passes: {from: 0, decodes: true}}

  - {name: java.util.regex.Pattern.compile, where: [{arg: 1, names: java.util.regex.Pattern.MULTILINE}], does: multiline, passes: {from: 0}}
  - {name: java.util.regex.Pattern.compile, sink: {kind: regex}, does: same, passes: {from: 0}, returns: java.util.regex.Pattern}
  - {name: java.util.regex.Pattern.matches, sink: {kind: regex}, does: match-whole, passes: {from: [0, 1]}}
  - {name: java.util.regex.Pattern.matcher, does: matcher, returns: java.util.regex.Matcher}
  - {name: java.util.regex.Pattern.split, passes: {from: 0, part: true}}
  - {name: java.util.regex.Pattern.quote, cleans: regex}
  - {name: java.util.regex.Matcher.matches, does: match-whole}
  - {name: java.util.regex.Matcher.lookingAt, does: match-start}
  - {name: java.util.regex.Matcher.find, does: search}
  - {name: java.util.regex.Matcher.group, does: get}
  - {name: "?.lastIndexOf", sure: true, does: last-index}
  - {name: "?.matches", sure: true, where: [{arg: 1, absent: true}], does: match-whole, passes: {from: [0, this]}}
  - {name: "java.lang.String.{matches,replaceAll,replaceFirst,split}", sink: {kind: regex}}
  - {name: java.lang.String.matches, does: match-whole, passes: {from: [0, this]}}
  - {name: java.lang.String.replaceAll, does: replace}
  - {name: java.lang.String.replaceFirst, does: replace-first}
  - {name: java.lang.String.split, does: split, passes: {from: [this, 0]}}
  - {name: ["?.matches", java.lang.String.matches], sure: true, where: [{arg: this, from: [remote, parameter]}, {arg: 0, backtracks: match-whole}], sink: {kind: regex-subject, arg: this}}
  # A search that only starts again along a run counts for a library, whose text may be of any length.
  - name: ["?.{replaceAll,split}", "java.lang.String.{replaceAll,split}"]
    sure: true
    where: [{arg: this, from: remote}, {arg: 0, backtracks: match-start}]
    sink: {kind: regex-subject, arg: this}
  - name: ["?.{replaceAll,split}", "java.lang.String.{replaceAll,split}"]
    sure: true
    where: [{arg: this, from: parameter}, {arg: 0, backtracks: search}]
    sink: {kind: regex-subject, arg: this}
  - {name: java.util.regex.Pattern.matches, where: [{arg: 1, from: [remote, parameter]}, {arg: 0, backtracks: match-whole}], sink: {kind: regex-subject, arg: 1}}
  - {name: java.util.regex.Matcher.matches, where: [{arg: this, from: [remote, parameter]}, {arg: this, backtracks: match-whole}], sink: {kind: regex-subject, arg: this}}
  - name: java.util.regex.Matcher.find
    where: [{arg: this, from: remote}, {arg: this, backtracks: match-start}]
    sink: {kind: regex-subject, arg: this}
  - name: java.util.regex.Matcher.find
    where: [{arg: this, from: parameter}, {arg: this, backtracks: search}]
    sink: {kind: regex-subject, arg: this}

  - {name: "java.lang.{Class.forName,ClassLoader.loadClass}", where: [{from: remote}], sink: {kind: code}}
  - {name: "java.lang.{System,Runtime}.{load,loadLibrary}", where: [{from: remote}], sink: {kind: code}}
