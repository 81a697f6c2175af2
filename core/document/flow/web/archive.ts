import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';

/** The page within an MHTML archive, which is what some job boards and resume builders hand out as a Word file. */
export function unpackArchive(file: Uint8Array): { bytes: Uint8Array; charset?: string } | undefined {
  if (!/^MIME-Version:/im.test(latin1toString(file.subarray(0, 1024)))) return undefined;
  const archive = latin1toString(file);
  const boundary = /boundary="?([^"\r\n;]{1,70})/i.exec(archive)?.[1];
  for (const part of boundary ? archive.split(`--${boundary}`) : [archive]) {
    const blankLine = part.search(/\r?\n\r?\n/);
    const [headers, body] = [part.slice(0, blankLine), part.slice(blankLine).trim()];
    if (!/^Content-Type: *text\/html/im.test(headers)) continue;
    const content = /: *base64/i.test(headers)
      ? atob(body)
      : /: *quoted-printable/i.test(headers)
        ? unquote(body)
        : body;
    return { bytes: latin1fromString(content), charset: /charset="?([\w-]+)/i.exec(headers)?.[1] };
  }
  return undefined;
}

function unquote(text: string): string {
  return text.replace(/=(?:\r?\n|([\dA-F]{2}))/g, (_, hex?: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : '',
  );
}
