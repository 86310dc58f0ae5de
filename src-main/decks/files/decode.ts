import { Refused } from '@shared/refusal';

const MARKS = [
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

/** UTF-16 with no byte-order mark shows as a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 200);
  const zeros = (parity: number): number => start.filter((byte, at) => at % 2 === parity && !byte).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Some versions of Node read Windows-1252 as Latin-1, and lose ’ and €, unless they are told it is a stream. */
function windows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** A file's text, with LF line ends, from any encoding that a spreadsheet or editor saves in. */
export function decode(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (WORKBOOKS.includes(start))
    throw new Refused('This is a workbook or an archive. Save the card list as CSV, and use that.');
  const declared = MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(bytes);
  const text = declared ? strictly(declared, bytes) : (strictly('utf-8', bytes) ?? windows1252(bytes));
  if (text === null) throw new Refused(`The file is damaged: it is not valid ${declared?.toUpperCase()}.`);
  if (text.includes('\0'))
    throw new Refused('This is not a text file: it holds null bytes. A deck is a JSON or CSV file.');
  return text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|\r/g, '\n');
}
