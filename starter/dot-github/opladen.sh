#!/usr/bin/env bash
# Usage: opladen.sh FOLDER URL. Uploads a built folder over SFTP, or over FTP with TLS.
# It removes only files that the previous upload listed in .praktijksite.
set -euo pipefail
cd "$1"
url=$2
fail() { echo "$1" >&2; exit 1; }

case $url in
  ftp://*) ;;
  sftp://*) [ -n "${UPLOAD_HOST_KEY:-}" ] || fail "Voor SFTP is de variabele UPLOAD_HOST_KEY nodig." ;;
  *) fail "Het adres $url moet met sftp:// of ftp:// beginnen." ;;
esac

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
echo "${UPLOAD_HOST_KEY:-}" > "$work/known_hosts"

remote() {
  LFTP_PASSWORD=$UPLOAD_PASSWORD lftp -c "
    set cmd:fail-exit yes; set net:max-retries 2; set net:timeout 30
    set ftp:ssl-force yes; set ftp:ssl-protect-data yes; set ssl:verify-certificate yes; set ftp:list-options -a
    set sftp:connect-program 'ssh -a -x -o StrictHostKeyChecking=yes -o UserKnownHostsFile=$work/known_hosts'
    open --env-password --user '$UPLOAD_USER' '$url'
    $1"
}

remote "cls -1a" | sed 's#^\./##' > "$work/present"
touch "$work/previous"
if grep -qxF .praktijksite "$work/present"; then
  remote "cat .praktijksite" > "$work/previous"
elif grep -qxE '\.htaccess|index\.(html|php)' "$work/present"; then
  fail "In $url staat al een andere site. Bewaar een kopie, en haal index.html, index.php en .htaccess daar weg."
fi

# The list goes first and covers both uploads, so that an interrupted one can be repeated.
# Assets go before the pages that use them.
sort -u "$work/previous" .praktijksite > "$work/both"
remote "put '$work/both' -o .praktijksite
  set xfer:use-temp-file yes
  mirror --reverse --no-perms --transfer-all assets assets
  mirror --reverse --no-perms --transfer-all --no-recursion -X .praktijksite . .
  $(grep -vxFf .praktijksite "$work/previous" | grep -xE '(assets/)?[A-Za-z0-9_][A-Za-z0-9_.-]*' | sed 's/^/rm -f /')
  put .praktijksite"
echo "$1 staat op $url."
