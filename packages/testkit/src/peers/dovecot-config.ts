import { execFileSync } from 'node:child_process'
import { userInfo } from 'node:os'
import { HOST, type SystemUser } from './daemon.ts'
import type { DovecotOptions, DovecotPorts } from './dovecot.ts'
import { isRoot } from './installed.ts'

const CAPABILITIES = `IMAP4rev1 SASL-IR ID ENABLE IDLE SORT THREAD=REFERENCES MULTIAPPEND UNSELECT CHILDREN
  NAMESPACE UIDPLUS LIST-EXTENDED CONDSTORE QRESYNC ESEARCH WITHIN LIST-STATUS BINARY MOVE LITERAL+
  SPECIAL-USE`.split(/\s+/)

const SPECIAL_USE = { Drafts: '\\Drafts', Sent: '\\Sent', Trash: '\\Trash', Junk: '\\Junk' }

/** The folder that holds a mailbox's own files, apart from its children. */
export const MAILDIR = '_maildir'

/** For Dovecot 2.3. */
export function dovecotConfig(
  folder: string,
  ports: DovecotPorts,
  owner: SystemUser,
  options: DovecotOptions,
): string {
  const { without, specialUse = SPECIAL_USE, mechanisms = ['plain', 'login'], separator = '/' } = options
  const capabilities =
    options.capabilities ?? (without && CAPABILITIES.filter((name) => !without.includes(name)))
  const listener = (name: string, port: number, ssl = 'no'): string =>
    `inet_listener ${name} {\n address = ${HOST}\n port = ${port}\n ssl = ${ssl}\n }`
  const mailboxes = Object.entries(specialUse).map(
    ([name, use]) => `mailbox "${name}" {\n auto = subscribe\n special_use = ${use}\n }`,
  )

  return `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    hostname = imap.peer.test
    listen = ${HOST}
    protocols = imap lmtp
    postmaster_address = postmaster@peer.test
    ${isRoot() ? '' : ordinaryUser()}

    ssl_cert = <${folder}/cert.pem
    ssl_key = <${folder}/key.pem
    disable_plaintext_auth = no
    auth_mechanisms = ${mechanisms.join(' ')}
    auth_failure_delay = 0
    auth_username_chars =
    passdb {
      driver = passwd-file
      args = ${folder}/users/%u
      default_fields = nodelay=y
    }
    userdb {
      driver = passwd-file
      args = ${folder}/users/%u
      override_fields = uid=${owner.uid} gid=${owner.gid} home=${folder}/mail/%u
    }

    first_valid_uid = 1
    mail_location = maildir:~/boxes:LAYOUT=fs:DIRNAME=${MAILDIR}:INBOX=~/boxes/INBOX/${MAILDIR}:UTF-8
    mail_fsync = never
    # With it, Dovecot 2.3 can deadlock and crash when two connections are the first to use a folder.
    mailbox_list_index = no
    mail_max_userip_connections = 0
    ${capabilities ? `imap_capability = ${capabilities.join(' ')}` : ''}
    namespace inbox {
      inbox = yes
      separator = ${separator}
      ${mailboxes.join('\n')}
    }

    service imap-login {
      chroot =
      service_count = 0
      ${listener('imap', ports.startTlsPort)}
      ${listener('imaps', ports.tlsPort, 'yes')}
    }
    # STARTTLS cannot be turned off for one listener, only for a whole service.
    service imap-plain-login {
      type = login
      protocol = imap
      executable = imap-login -o ssl=no
      user = $default_login_user
      service_count = 0
      process_limit = 1
      ${listener('plain', ports.port)}
    }
    service lmtp {
      ${listener('lmtp', ports.lmtpPort)}
    }
    service auth {
      ${listener('sasl', ports.saslPort)}
    }
    service anvil {
      chroot =
      # No growing delay after a wrong password.
      unix_listener anvil-auth-penalty {
        mode = 0
      }
    }
    ${options.config ?? ''}
  `
}

/** Only root can become Dovecot's own users. */
function ordinaryUser(): string {
  return `
    default_login_user = ${userInfo().username}
    default_internal_user = ${userInfo().username}
    default_internal_group = ${execFileSync('id', ['-gn'])}`
}
