package weakness

// A kind is a weakness with the names that other tools have for it.
type kind struct {
	cwe []int
	// ids are Bandit's and gosec's.
	ids string
	// words name it in a rule's id. So do hints, in an id that has no kind's words.
	words, hints string
}

var kinds = []kind{
	{[]int{78}, "b601 b602 b603 b604 b605 b606 b609 g204 g702",
		"command cmdi subprocess shell child-process spawn system-call os-system os-exec popen process-builder syscall", "exec"},
	{[]int{94}, "b102 b307", "eval code-injection code-string code-execution script-engine spel", "exec vm"},
	{[]int{1336}, "g708", "ssti template-injection template-string", ""},
	{[]int{89}, "b608 b610 b611 g201 g202 g701", "sql sqli sqlalchemy rawsql jdbc", "raw-query formatted-query extra cursor knex sequelize"},
	{[]int{943}, "", "nosql nosqli", "mongo mongodb"},
	{[]int{90}, "", "ldap", ""},
	{[]int{643}, "", "xpath", ""},
	{[]int{79}, "b308 b701 b702 b703 b704 g203 g705",
		"xss innerhtml dangerouslysetinnerhtml mark-safe autoescape unescaped raw-html document-method response-write responsewriter",
		"html markup jinja2 mako"},
	{[]int{22}, "b202 b310 g111 g304 g305 g703", "traversal zip-slip tainted-path fs-filename extractall sendfile send-file", "path filepath"},
	{[]int{918}, "b310 g107 g704", "ssrf request-forgery tainted-url urllib urlopen", ""},
	{[]int{601}, "", "redirect", ""},
	{[]int{502}, "b301 b302 b506 b614", "deserialization deserialize pickle cpickle marshal dill shelve pyyaml yaml-load unserialize", ""},
	{[]int{611}, "b313 b314 b315 b316 b317 b318 b319 b320", "xxe external-entities external-entity defused defusedxml doctype", "xml"},
	{[]int{798}, "b105 b106 b107 g101", "hardcoded hard-coded private-key api-key", "secret secrets password credentials token key"},
	{[]int{327}, "b303 b304 b305 b324 b502 b503 b504 b505 g401 g402 g403 g405 g406 g501 g502 g503 g505 g506 g507",
		"md5 md4 sha1 des rc4 ecb cipher hash key-size weak-crypto weak-rsa ssl-version tls-version minversion", "crypto"},
	{[]int{329}, "g407", "iv nonce", ""},
	{[]int{338}, "b311 g404", "random prng pseudorandombytes", ""},
	{[]int{295}, "b323 b501 g402", "cert certificate unverified-ssl tls-verification skip-verify trust-manager hostname-verifier", "tls ssl"},
	{[]int{322}, "b507 g106", "host-key hostkey", ""},
	{[]int{319}, "b312 b321", "cleartext unencrypted telnet telnetlib insecure-transport use-tls with-http", "http ftp"},
	{[]int{377}, "b108 b306 b325 g303", "tmp tempfile mktemp temp-file", ""},
	{[]int{732}, "b103 g301 g302 g306 g307", "chmod file-permission file-permissions", "permission permissions"},
	{[]int{489}, "b201 g108", "debug pprof", ""},
	{[]int{400}, "b113 g112 g114", "timeout timeouts slowloris", ""},
	{[]int{409}, "g110", "decompression", ""},
	{[]int{1333}, "", "redos regex regexp", ""},
	{[]int{352}, "", "csrf csurf", ""},
	{[]int{942}, "", "cors", ""},
	{[]int{614, 1004}, "g124", "cookie", ""},
	{[]int{347}, "", "unverified-jwt jwt-decode none-alg without-verify", "jwt"},
	{[]int{1321}, "", "prototype", ""},
	{[]int{915}, "", "mass-assignment", ""},
	{[]int{117}, "g706", "log-injection", ""},
	{[]int{532}, "", "credential-leak credential-disclosure", ""},
	{[]int{113}, "", "header-injection response-splitting crlf", ""},
	{[]int{208}, "", "timing", ""},
	{[]int{209}, "", "stacktrace stack-trace", ""},
	{[]int{548}, "", "directory-listing", ""},
	{[]int{250}, "", "privileged missing-user is-root non-root privilege-escalation", ""},
	{[]int{494}, "b615", "curl-pipe", ""},
	{[]int{829}, "", "checkout", ""},
	{[]int{1007}, "b613 g116", "bidi bidirectional", ""},
}

// banditTests has the id of each test that Bandit also takes by name.
var banditTests = map[string]string{
	"assert_used": "b101", "exec_used": "b102", "set_bad_file_permissions": "b103", "hardcoded_bind_all_interfaces": "b104",
	// lookover:ignore hardcoded-credential these are the ids of Bandit's rules
	"hardcoded_password_string": "b105", "hardcoded_password_funcarg": "b106", "hardcoded_password_default": "b107",
	"hardcoded_tmp_directory": "b108", "try_except_pass": "b110", "try_except_continue": "b112", "request_without_timeout": "b113",
	"flask_debug_true": "b201", "tarfile_unsafe_members": "b202",
	"pickle": "b301", "marshal": "b302", "md5": "b303", "ciphers": "b304", "cipher_modes": "b305", "mktemp_q": "b306", "eval": "b307",
	"mark_safe": "b308", "urllib_urlopen": "b310", "random": "b311", "telnetlib": "b312", "xml_bad_celementtree": "b313",
	"xml_bad_elementtree": "b314", "xml_bad_expatreader": "b315", "xml_bad_expatbuilder": "b316", "xml_bad_sax": "b317",
	"xml_bad_minidom": "b318", "xml_bad_pulldom": "b319", "xml_bad_etree": "b320", "ftplib": "b321", "unverified_context": "b323",
	"hashlib": "b324", "hashlib_insecure_functions": "b324", "import_pickle": "b403", "import_subprocess": "b404",
	"request_with_no_cert_validation": "b501", "ssl_with_bad_version": "b502", "ssl_with_bad_defaults": "b503",
	"ssl_with_no_version": "b504", "weak_cryptographic_key": "b505", "yaml_load": "b506", "ssh_no_host_key_verification": "b507",
	"paramiko_calls": "b601", "subprocess_popen_with_shell_equals_true": "b602", "subprocess_without_shell_equals_true": "b603",
	"any_other_function_with_shell_equals_true": "b604", "start_process_with_a_shell": "b605", "start_process_with_no_shell": "b606",
	"start_process_with_partial_path": "b607", "hardcoded_sql_expressions": "b608", "linux_commands_wildcard_injection": "b609",
	"django_extra_used": "b610", "django_rawsql_used": "b611", "logging_config_insecure_listen": "b612", "trojansource": "b613",
	"pytorch_load": "b614", "huggingface_unsafe_download": "b615",
	"jinja2_autoescape_false": "b701", "use_of_mako_templates": "b702", "django_mark_safe": "b703", "markupsafe_markup_xss": "b704",
}
