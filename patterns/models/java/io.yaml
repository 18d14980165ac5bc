library: Java files, archives and streams
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/io/package-summary.html
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/nio/file/package-summary.html
  - https://commons.apache.org/proper/commons-io/apidocs/
rows:
  - name:
      - "java.io.{InputStreamReader,BufferedReader,BufferedInputStream,DataInputStream,ByteArrayInputStream,StringReader}"
      - "{java.util.zip.GZIPInputStream,java.nio.ByteBuffer.wrap}"
      - "org.apache.commons.io.IOUtils.{toString,toByteArray,toInputStream,readLines}"
      - "org.springframework.util.{StreamUtils,FileCopyUtils}.{copyToString,copyToByteArray}"
      - "com.google.common.io.{ByteStreams.toByteArray,CharStreams.toString}"
    passes: {from: 0}
  - {name: "?.{readAllBytes,lines,toByteArray}", sure: true, passes: {from: this}}
  - {name: "?.{readLine,readUTF,readNBytes,nextLine,nextToken}", sure: true, passes: {from: this, next: true}}
  - {name: "?.{read,readFully,readLine,readNBytes}", where: [{arg: 0}, {shape: constant, not: true}, {arg: this, from: remote}], sure: true, passes: {from: this, to: 0}}
  - {name: "{java.net.{Socket,ServerSocket.accept},javax.net.ssl.SSLSocket}.getInputStream", source: remote}
  - {name: "{java.net.{DatagramSocket,MulticastSocket}.receive,java.nio.channels.SocketChannel.read}", source: remote, into: 0}
  - {name: "java.io.{PrintWriter,BufferedWriter}", where: [{names: java.io.StringWriter}], does: same, passes: {from: 0}}
  - {name: "java.io.{PrintWriter,BufferedWriter}.{print,println,printf,write}", where: [{arg: this, names: java.io.StringWriter}], passes: {from: "*", to: this}}

  # A File or a Path is only a name: the sink is where it is used.
  - {name: "{java.io.File,java.nio.file.Paths.get,java.nio.file.Path.of}", does: join-path, passes: {from: "0.."}}
  - {name: "{java.nio.file.Paths.get,java.nio.file.Path.of,java.nio.file.FileSystems.getDefault.getPath}", returns: java.nio.file.Path}
  - {name: java.nio.file.FileSystems.getDefault.getPath, passes: {from: "*"}}
  - {name: "java.nio.file.Path.{resolve,resolveSibling}", does: resolve-path, returns: java.nio.file.Path}
  - {name: "{java.io.File,java.nio.file.Path}.isAbsolute", guard: {arg: this, cleans: relative, when: "false"}}
  - {name: "{java.io.File.toPath,java.nio.file.Path.toAbsolutePath,java.nio.file.Path.getParent}", passes: {from: this}, returns: java.nio.file.Path}
  - {name: "{java.nio.file.Path.toFile,java.io.File.getAbsoluteFile,java.io.File.getParentFile}", passes: {from: this}, returns: java.io.File}
  - {name: "{java.io.File.getPath,java.io.File.getAbsolutePath,java.io.File.getParent,java.io.File.toURI,java.nio.file.Path.toUri}", passes: {from: this}}
  - {name: "{java.io.File.toURI,java.io.File.toURL,java.nio.file.Path.toUri}", cleans: url, passes: {from: this}, tags: {on: result, set: local-file}}
  - {name: "{java.net.URL,?}.{openStream,openConnection}", sure: true, where: [{arg: this, tagged: local-file}], sink: {kind: path, arg: this}}
  - {name: "java.nio.file.Path.{normalize,toRealPath}", cleans: normalised, passes: {from: this, vouches: path}, returns: java.nio.file.Path}
  - {name: java.io.File.getCanonicalFile, cleans: normalised, passes: {from: this, vouches: path}, returns: java.io.File}
  - {name: java.io.File.getCanonicalPath, cleans: normalised, passes: {from: this, vouches: path}}
  - {name: "{org.apache.commons.io.FilenameUtils.normalize,org.springframework.util.StringUtils.cleanPath}", cleans: normalised}
  - {name: java.nio.file.Path.startsWith, does: starts-with, guard: {arg: this, cleans: path, needs: normalised}}
  - {name: "?.equals", sure: true, guard: {arg: [this, 0], cleans: path, needs: normalised}}
  - {name: "{java.io.File.getName,java.nio.file.Path.getFileName}", cleans: segment, passes: {from: this, part: true}}
  - name:
      - "org.apache.commons.io.FilenameUtils.{getName,getBaseName,getExtension}"
      - "org.springframework.util.StringUtils.{getFilename,getFilenameExtension}"
    cleans: segment
    passes: {from: 0, part: true}
  # What follows the last dot or slash holds no "../".
  - {name: "java.io.File.{separator,separatorChar}", constant: /}
  - {name: org.apache.commons.io.FilenameUtils.concat, passes: {from: "*"}}
  - {name: "{java.io.File.createTempFile,java.nio.file.Files.createTempFile,java.nio.file.Files.createTempDirectory}", passes: {}}

  - {name: "java.io.File.{exists,isFile,isDirectory,length}", sink: {kind: path, arg: this, minor: true}}
  - {name: "java.nio.file.Files.{exists,notExists,isRegularFile,isDirectory,size}", sink: {kind: path, minor: true}}
  - name: "java.io.File.{delete,deleteOnExit,createNewFile,mkdir,mkdirs,list,listFiles,renameTo,setExecutable,setWritable}"
    sink: {kind: path, arg: this}
  - {name: java.io.File.renameTo, sink: {kind: path}}
  - name: ["org.apache.commons.io.FileUtils.{forceDelete,deleteQuietly,deleteDirectory,cleanDirectory}", org.springframework.util.FileSystemUtils.deleteRecursively]
    sink: {kind: path, as: tree, minor: true}
  - name:
      - "java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}"
      - "{java.util.zip.ZipFile,java.util.jar.JarFile,java.nio.channels.FileChannel.open}"
      - "java.nio.file.Files.{readAllBytes,readAllLines,readString,lines,write,writeString,delete,deleteIfExists,list,walk}"
      - "java.nio.file.Files.{createFile,createDirectory,createDirectories,newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,newByteChannel,newDirectoryStream}"
      - "org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,write,writeStringToFile,writeByteArrayToFile,writeLines}"
      - "org.apache.commons.io.FileUtils.{openInputStream,openOutputStream,forceDelete,deleteQuietly,deleteDirectory,cleanDirectory,touch}"
      - "org.springframework.core.io.{FileSystemResource,PathResource,ClassPathResource,FileUrlResource}"
      - "cn.hutool.core.io.FileUtil.{del,readBytes,readString,readUtf8String,getInputStream,getOutputStream,touch}"
      - "org.springframework.util.FileSystemUtils.deleteRecursively"
      - "com.google.common.io.Files.{toByteArray,readLines,asCharSource,asByteSource,asByteSink}"
    sink: {kind: path}
  - name: "{java.io.PrintWriter,java.io.PrintStream,java.util.Scanner,org.springframework.util.FileCopyUtils.copyToByteArray,org.springframework.util.FileCopyUtils.copy,java.nio.file.Files.copy}"
    where: [{names: [java.io.File, java.nio.file.Path]}]
    sink: {kind: path}
  - {name: "java.io.{PrintWriter,PrintStream}", where: [{any: [{shape: built}, {names: java.lang.String}]}], sink: {kind: path}}
  - name: "{java.nio.file.Files.copy,org.springframework.util.FileCopyUtils.copy,org.apache.commons.io.FileUtils.copyInputStreamToFile,org.apache.commons.io.FileUtils.copyURLToFile}"
    sink: {kind: path, arg: 1}
  - name: "{java.nio.file.Files.move,org.apache.commons.io.FileUtils.copyFile,org.apache.commons.io.FileUtils.moveFile,org.apache.commons.io.FileUtils.copyDirectory}"
    sink: {kind: path, arg: [0, 1]}
  - {name: "?.getResourceAsStream", sure: true, sink: {kind: path}}

  - name:
      - "java.util.{zip.ZipInputStream,jar.JarInputStream}.{getNextEntry,getNextJarEntry}"
      - "java.util.{zip.ZipFile,jar.JarFile}.{entries,stream}.{[],nextElement}"
      - "org.apache.commons.compress.archivers.**.{getNextEntry,getNextTarEntry,getNextZipEntry}"
    returns: java.util.zip.ZipEntry
  - name:
      - "java.util.{zip.ZipEntry,jar.JarEntry}.getName"
      - "org.apache.commons.compress.archivers.{ArchiveEntry,tar.TarArchiveEntry,zip.ZipArchiveEntry,sevenz.SevenZArchiveEntry}.getName"
    source: archive-entry
  - {name: "java.util.{zip.ZipFile,jar.JarFile}.getInputStream", source: archive-entry, doubts: path}
