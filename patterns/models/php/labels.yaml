library: What PHP and its frameworks call the things that the checks ask about
docs: [https://laravel.com/docs/12.x/authentication, https://symfony.com/doc/current/security.html, https://developer.wordpress.org/apis/security/user-roles-and-capabilities/]
rows:
  - label: caller
    name:
      - php.$_SESSION
      - "{php.auth,php.Auth,Illuminate.Support.Facades.Auth}{,.guard}.{user,id,check,guest}"
      - "{php,Illuminate.Support.Facades}.Gate.{allows,denies,check,any}"
      - "Illuminate.{Http.Request,Foundation.Http.FormRequest}.user"
      - "{symfony.Controller,Symfony.Bundle.SecurityBundle.Security}.{getUser,isGranted}"
      - Symfony.Component.Security.Core.Authentication.Token.TokenInterface.getUser
      - "php.{current_user_can,is_user_logged_in,is_super_admin,get_current_user_id,wp_get_current_user}"
  - {label: secrets, name: "php.{$_ENV,$_SERVER}"}
  - {label: upload, name: [php.$_FILES, Illuminate.Http.UploadedFile, Symfony.Component.HttpFoundation.File.UploadedFile, Psr.Http.Message.UploadedFileInterface]}
  - {label: file-write, name: ["php.{move_uploaded_file,file_put_contents}", "?.{storeAs,storePubliclyAs,putFileAs,move,moveTo}"]}
  - {label: cookie-hook, name: php.add_action}
  - {label: site-change, name: "php.{{update,delete}_{,site_}option,wp_{insert,create,update,delete}_user,wp_{update,delete,trash}_post,wp_delete_attachment,activate_plugin,deactivate_plugins,switch_theme}"}
  - {label: file-open, name: php.fopen}
  - {label: key-second, name: Firebase.JWT.JWT.encode}
  - {label: key-first, name: Firebase.JWT.Key}
  - {label: password-first, name: [php.password_hash, php.bcrypt, php.wp_hash_password, "{php,Illuminate.Support.Facades}.Hash.make"]}
  - {label: password-third, name: "php.{PDO,mysqli,mysqli_connect,mysql_connect,ldap_bind,ftp_login}"}
