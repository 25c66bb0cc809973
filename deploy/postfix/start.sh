#!/bin/sh
set -eu
: "${DOMAIN:?}" "${MAIL_HOSTNAME:?}" "${POSTFIX_PASSWORD:?}"

# Postfix will not deliver to a host that greets it with its own name, as the server might when it gets a bounce.
postconf -e "myhostname = relay.$MAIL_HOSTNAME" "smtp_helo_name = $MAIL_HOSTNAME" "myorigin = $DOMAIN"

sasl=$(postconf -xh cyrus_sasl_config_path)
mkdir -p "$sasl"
printf 'auxprop_plugin: sasldb\nmech_list: PLAIN\nsasldb_path: %s\n' "$sasl/logins" >"$sasl/smtpd.conf"
printf '%s' "$POSTFIX_PASSWORD" | saslpasswd2 -c -p -f "$sasl/logins" -u relay api
chown root:postfix "$sasl/logins"
chmod 640 "$sasl/logins"

exec postfix start-fg
