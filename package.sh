#!/bin/sh
# Builds release archives of Lookover, with the licences of everything linked
# into them, and their checksums. It runs on Linux and needs Go, a C compiler
# and GNU tar; other platforms than this one also need zig, and Windows zip.
#
#   ./package.sh [--all | --target OS_ARCH...] [VERSION [FOLDER]]
#
# The target defaults to this machine, VERSION to the one in the source, and
# FOLDER to dist. The same commit and toolchain give the same bytes.
set -eu

all="linux_amd64 linux_arm64 darwin_amd64 darwin_arm64 windows_amd64"
host=$(go env GOHOSTOS)_$(go env GOHOSTARCH)

refuse() {
	echo "$0: $1" >&2
	exit 2
}

targets=
while [ $# -gt 0 ]; do
	case $1 in
	--all) targets=$all ;;
	--target)
		shift
		case " $all " in
		*" ${1:-none} "*) targets="$targets $1" ;;
		*) refuse "--target takes one of: $all" ;;
		esac
		;;
	-*) refuse "usage: $0 [--all | --target OS_ARCH...] [VERSION [FOLDER]]" ;;
	*) break ;;
	esac
	shift
done
targets=${targets:-$host}

[ "${host%_*}" = linux ] || refuse "archives are built on Linux; here, use go install ./..."
for target in $targets; do
	[ "$target" = "$host" ] || command -v zig >/dev/null || refuse "$target needs zig on PATH, as its C compiler"
	[ "${target%_*}" != windows ] || command -v zip >/dev/null || refuse "$target needs zip on PATH"
done

source=$(cd "$(dirname "$0")" && pwd)
version=${1:-$(sed -n 's/^var release = "\(.*\)"$/\1/p' "$source/cmd/internal/cli/version.go")}
version=${version#v}
case $version in
[!0-9]* | *[!0-9A-Za-z.+-]* | "") refuse "\"$version\" is not a version; give one such as 1.2.3" ;;
esac
mkdir -p "${2:-$source/dist}"
out=$(cd "${2:-$source/dist}" && pwd)
cd "$source"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stamp=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || echo 0)}
goroot=$(go env GOROOT)
host_cc=$(go env CC)
tags=netgo,osusergo

# stub_library FILE INSTALL_NAME writes a text stub that exports what Go's own
# source imports from that macOS library. The linker needs no more of Apple's SDK.
stub_library() {
	symbols=$(grep -rhF --include='*.go' "\"$2\"" "$goroot/src/crypto/x509" "$goroot/src/internal/syscall/unix" |
		awk '$1 == "//go:cgo_import_dynamic" { print "_" $3 }' | sort -u | paste -sd, -)
	[ -n "$symbols" ] || refuse "this version of Go imports nothing from $2; update stub_library"
	mkdir -p "$(dirname "$1")"
	cat >"$1" <<STUB
--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: '$2'
exports:
  - targets: [ x86_64-macos, arm64-macos ]
    symbols: [ $symbols ]
...
STUB
}

# choose_toolchain sets CC, link_flags and program for the target.
choose_toolchain() {
	case $GOARCH in
	amd64) machine=x86_64 ;;
	arm64) machine=aarch64 ;;
	esac
	program=lookover
	case $target in
	"$host") CC=$host_cc link_flags=-static ;;
	linux_*) CC="zig cc -target $machine-linux-musl" link_flags=-static ;;
	windows_*) CC="zig cc -target $machine-windows-gnu" link_flags=-s program=lookover.exe ;;
	darwin_*)
		stub_library "$work/sdk/libresolv.tbd" /usr/lib/libresolv.9.dylib
		for framework in CoreFoundation Security; do
			stub_library "$work/sdk/$framework.framework/$framework.tbd" \
				"/System/Library/Frameworks/$framework.framework/Versions/A/$framework"
		done
		CC="zig cc -target $machine-macos.12.0" link_flags="-L$work/sdk -F$work/sdk"
		;;
	esac
	export CC
}

# copy_licences FROM NAME fails if FROM holds none.
copy_licences() {
	mkdir -p "$stage/licenses/$2"
	find "$1" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) \
		-exec cp {} "$stage/licenses/$2" \;
	[ -n "$(ls "$stage/licenses/$2")" ] || refuse "no licence file in $1"
}

copy_module_licences() {
	copy_licences "$goroot" go
	go list -deps -tags "$tags" -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/lookover >"$work/modules"
	sort -u "$work/modules" | while read -r module folder; do
		copy_licences "$folder" "$module"
	done
	cat >"$stage/licenses/tree-sitter.txt" <<'NOTICE'
The module github.com/smacker/go-tree-sitter holds the tree-sitter runtime and
some of the grammars. Each is under the MIT licence, with the copyright notice
that its repository gives: https://github.com/tree-sitter/tree-sitter and,
beside it, tree-sitter-LANGUAGE.
NOTICE
}

# The C library is linked in too, except on macOS.
copy_c_library_licence() {
	if [ "$target" != "$host" ]; then
		zig_library=$(zig env | sed -n 's/.*lib_dir"\{0,1\} *[=:] "\(.*\)",$/\1/p')
		case $GOOS in
		linux) copy_licences "$zig_library/libc/musl" musl ;;
		windows) copy_licences "$zig_library/libc/mingw" mingw-w64 ;;
		esac
	elif [ -f /usr/share/doc/libc6/copyright ]; then
		copy_licences /usr/share/doc/libc6 glibc
		cp /usr/share/common-licenses/LGPL-2.1 "$stage/licenses/glibc"
	else
		echo "$0: add your C library's licence to the archive before you pass it on" >&2
	fi
}

# pack writes the archive and prints its path.
pack() (
	cd "$work"
	chmod -R u+w,go=rX "$name"
	if [ "$GOOS" = windows ]; then
		archive=$name.zip
		# The format has no dates before 1980.
		find "$name" -exec touch -d "@$((stamp > 315532800 ? stamp : 315532800))" {} +
		find "$name" -type f | LC_ALL=C sort | TZ=UTC zip -q -X "$archive" -@
	else
		archive=$name.tar.gz
		tar --create --file "$name.tar" --sort=name --mtime="@$stamp" --owner=0 --group=0 --numeric-owner "$name"
		gzip -n "$name.tar"
	fi
	mv "$archive" "$out"
	echo "$out/$archive"
)

for target in $targets; do
	name=lookover_${version}_$target
	stage=$work/$name
	rm -rf "$stage"
	export GOOS="${target%_*}" GOARCH="${target#*_}" CGO_ENABLED=1 CGO_CFLAGS=-O2
	choose_toolchain
	go build -trimpath -buildvcs=false -tags "$tags" -o "$stage/$program" \
		-ldflags "-s -w -buildid= -linkmode external -extldflags '$link_flags' -X lookover/cmd/internal/cli.release=$version" ./cmd/lookover
	cp -R README.md CHANGELOG.md LICENSE docs "$stage"
	copy_module_licences
	copy_c_library_licence
	pack
done
cd "$out"
sha256sum lookover_*.* >SHA256SUMS
