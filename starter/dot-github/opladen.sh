#!/usr/bin/env bash
# Gebruik: opladen.sh MAP ADRES. Laadt een gebouwde map op, via SFTP of via FTP met TLS.
UPLOAD_URL=$2 exec npx --no praktijksite upload --out "$1"
