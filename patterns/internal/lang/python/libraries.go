package python

import (
	"slices"
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

var libraries = frontend.Libraries{
	Of: func(written string) string {
		first, _, _ := strings.Cut(written, ".")
		if strings.HasPrefix(first, "_") || words.OneOf(first, pythonModules) {
			return ""
		}
		return first
	},
	// yaml is in PyYAML, django_filters in django-filter, and strawberry_django in strawberry-graphql-django.
	Provides: func(declared, needed string) bool {
		if abbreviates(needed, words.Split(declared), 0) {
			return true
		}
		declared = strings.Join(words.Split(declared), "")
		said := words.Split(distributionOf(needed))
		long := len(said) > 2 // one of its words may differ, as in rest_flex_fields of drf-flex-fields
		missing := slices.DeleteFunc(said, func(word string) bool {
			return strings.Contains(declared, strings.TrimSuffix(strings.TrimRight(word, "0123456789"), "s"))
		})
		return len(missing) == 0 || long && len(missing) == 1
	},
	PartOf: map[string]string{
		"starlette": "fastapi", "pydantic": "fastapi sqlmodel", "pydantic_core": "pydantic fastapi", "sqlalchemy": "sqlmodel",
		"werkzeug": "flask", "jinja2": "flask", "markupsafe": "flask jinja2", "itsdangerous": "flask", "click": "flask typer",
		"asgiref": "django", "botocore": "boto3", "kombu": "celery", "urllib3": "requests", "wtforms": "flask_wtf",
		"alembic": "flask_migrate",
	},
	Is:           isModuleOf,
	LooselyNamed: true,
	Inline:       "# /// script",
	ModuleEnding: ".py",
}

// abbreviates reports a module whose name joins the starts of several words, as actstream does of django-activity-stream.
func abbreviates(module string, said []string, joined int) bool {
	const shortest = 3
	if module == "" || len(said) == 0 {
		return module == "" && joined > 1
	}
	for n := shortest; n <= min(len(module), len(said[0])) && module[:n] == said[0][:n]; n++ {
		if abbreviates(module[n:], said[1:], joined+1) {
			return true
		}
	}
	return joined == 0 && abbreviates(module, said[1:], 0)
}

// isModuleOf takes yaml for PyYAML's and allauth for django-allauth's, but django for no other library than Django.
func isModuleOf(declared, module string) bool {
	bare := func(name string) string { return strings.TrimRight(strings.Join(words.Split(name), ""), "s0123456789") }
	first, rest, _ := strings.Cut(module, ".")
	if known := distributionOf(first); known != first {
		return strings.Contains(bare(declared), bare(known))
	}
	second, _, _ := strings.Cut(rest, ".")
	name := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(declared), "-binary"), "-python")
	for _, prefix := range [...]string{"", "py", "python", "django"} {
		stem, _ := strings.CutPrefix(bare(name), prefix)
		if stem != "" && (stem == bare(first) && !words.OneOf(first, pythonModules) || stem == bare(first+second) || first == "google" && stem == second) {
			return true
		}
	}
	return false
}

// pythonModules come, or once came, with Python 3.
const pythonModules = `abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
	binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys
	compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses
	datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp
	fileinput fnmatch formatter fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
	hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
	linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing
	netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb pickle
	pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc
	pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors
	shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants
	sre_parse ssl stat statistics string stringprep struct subprocess sunau symbol symtable sys sysconfig syslog tabnanny
	tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback
	tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser
	winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`

// distributionOf names the distribution of a Python module, where its name does not hold the module's.
func distributionOf(module string) string {
	switch module {
	case "PIL":
		return "pillow"
	case "cv2":
		return "opencv"
	case "bs4":
		return "beautifulsoup"
	case "sklearn":
		return "scikitlearn"
	case "skimage":
		return "scikitimage"
	case "MySQLdb":
		return "mysqlclient"
	case "fitz":
		return "pymupdf"
	case "bson", "gridfs":
		return "mongo"
	case "pkg_resources":
		return "setuptools"
	case "mpl_toolkits":
		return "matplotlib"
	case "social_core", "social_django":
		return "socialauth"
	case "oauth2_provider":
		return "oauthtoolkit"
	case "googleapiclient":
		return "googleapipythonclient"
	}
	return module
}
