library: WordPress
docs: [https://developer.wordpress.org/reference/classes/wpdb/, https://developer.wordpress.org/apis/security/, https://developer.wordpress.org/reference/classes/wp_rest_request/]
rows:
  - {variable: [wpdb, $wpdb], sure: true, returns: php.wpdb}
  - {name: "php.wpdb.{query,get_var,get_col}", sink: {kind: sql}, passes: {}}
  - {name: "php.wpdb.{get_results,get_row}", sink: {kind: sql}, source: stored}
  - {name: php.wpdb.prepare, passes: {from: 0}}
  - {name: "php.wpdb.{insert,update,delete,replace}", passes: {}}
  - {name: php.wpdb.esc_like, passes: {from: 0}}
  - {name: [php.esc_sql, php.wpdb._real_escape], passes: {from: 0}, cleans: [sql, sql-string]}
  - {name: php.sanitize_sql_orderby, passes: {from: 0}, cleans: [sql, html]}

  - {name: "php.WP_REST_Request.{get_param,get_params,get_json_params,get_query_params,get_body_params,get_url_params,[]}", source: remote, record: rest, doubts: [sql, path, url, html, regex]}
  - {name: "php.WP_REST_Request.{get_body,get_header}", source: remote}
  - {name: php.get_query_var, source: remote, doubts: [sql, path, html]}
  - {name: php.add_shortcode, callback: {arg: 1, params: [$stored], result: html}, passes: {}}
  - {name: php.register_rest_route, callback: {arg: 1, params: [php.WP_REST_Request], result: response, route: true}, passes: {}}
  - {name: php.add_filter, where: [{is: [the_content, the_title, the_excerpt, login_message, widget_text]}], callback: {arg: 1, result: html}}
  - {name: "php.add_{action,filter}", passes: {}, callback: {arg: none}}
  - {name: php.apply_filters, does: same, passes: {from: 1}}
  - {name: "php.{shortcode_atts,wp_parse_args}", passes: {from: [0, 1]}}
  - {name: "php.{wp_unslash,stripslashes_deep,trailingslashit,untrailingslashit,wp_normalize_path,wpautop}", passes: {from: 0}}
  - {name: php.map_deep, callback: {arg: 1, params: ["@0"], yields: true}}

  - {name: "php.{absint,sanitize_key,sanitize_title,sanitize_title_with_dashes,sanitize_html_class,sanitize_hex_color,sanitize_mime_type,wp_parse_id_list,rest_sanitize_boolean,wp_hash,wp_create_nonce,number_format_i18n}", cleans: all}
  - {name: "php.{esc_html,esc_attr,esc_textarea,esc_xml}", passes: {from: 0}, cleans: [html, sql], escapes: '<"'''}
  - {name: php.esc_js, passes: {from: 0}, cleans: [html, sql, sql-string]}
  - {name: php.wp_json_encode, passes: {from: 0}, cleans: [script-string, log, header], escapes: /}
  - {name: "php.{wp_strip_all_tags,sanitize_textarea_field}", passes: {from: 0}, cleans: html, escapes: "<"}
  - {name: "php.{esc_url,esc_url_raw,sanitize_url,wp_kses,wp_kses_post,wp_kses_data}", passes: {from: 0}, cleans: html}
  # These leave quotes, so they do nothing for SQL.
  - {name: "php.{sanitize_text_field,sanitize_user}", passes: {from: 0}, cleans: [html, header, log, mass-assignment], escapes: "<"}
  - {name: php.sanitize_email, passes: {from: 0, part: true}, cleans: [html, header, log, mass-assignment], escapes: '<"(:;\'}
  - {name: php.sanitize_file_name, passes: {from: 0}, cleans: [path, html, sql, sql-string, header, log]}
  - {name: php.validate_file, guard: {cleans: path, when: "false"}, passes: {}}
  - {name: php.wp_validate_redirect, passes: {from: 0, part: true}, cleans: [redirect, html]}
  - {name: php.wp_http_validate_url, passes: {from: 0, part: true}, cleans: url, guard: {cleans: url}}
  - {name: "php.{admin_url,network_admin_url,home_url,site_url,plugins_url}", passes: {from: 0}, cleans: [redirect, url]}
  # The address comes last, and may be left out.
  - {name: &query "php.{add,remove}_query_arg", where: [&based {any: [{arg: 2, from: remote}, {arg: 1, from: remote, any: [{arg: 0, shape: [list, record]}]}]}], passes: {from: -1}}
  - {name: *query, where: [{not: true, any: [*based]}], passes: {from: "*"}, cleans: [redirect, url]}
  - name: "php.{get_option,update_option,get_transient,get_post,get_posts,get_post_meta,get_user_meta,get_user_by,get_userdata,get_term,get_permalink,get_the_title,do_action,selected,checked,wp_nonce_field,wp_nonce_url,wp_verify_nonce,check_admin_referer,check_ajax_referer,current_user_can,wp_safe_redirect,wp_safe_remote_get,wp_safe_remote_post,WP_Query}"
    passes: {}

  - {name: php.wp_redirect, sink: {kind: redirect}, passes: {}}
  - {name: "php.{wp_remote_get,wp_remote_post,wp_remote_head,wp_remote_request,wp_remote_fopen}", sink: {kind: url}, passes: {}}
  - {name: php.maybe_unserialize, sink: {kind: deserialise}, passes: {from: 0, decodes: true}}
  - {name: "php.{load_template,locate_template,get_template_part,wp_delete_file}", sink: {kind: path}, passes: {}}
  - {variable: [wp_filesystem, $wp_filesystem], sure: true, returns: php.WP_Filesystem_Base}
  - {name: "php.WP_Filesystem_Base.{get_contents,put_contents,delete,rmdir}", sink: {kind: path}, passes: {}}
  - {name: "php.WP_Filesystem_Base.{copy,move}", sink: {kind: path, arg: [0, 1]}, passes: {}}
  - {name: "php.{wp_die,_e}", sink: {kind: html, whole: true}, passes: {}}
  - {name: "php.wp_send_json{,_success,_error}", sink: {kind: response}, exits: true}
  - {name: php.wp_die, exits: true}
  # Whoever names the option can open registration and make new users administrators.
  - {name: php.update_option, where: [{shape: built, not: true}], sink: {kind: mass-assignment, whole: true}}
  - {name: "php.wp_{insert,update}_user", sink: {kind: mass-assignment, whole: true}, passes: {}}
