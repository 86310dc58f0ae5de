/** The encodings that a text file can be read in, by their standard labels. They are offered in this order. */
export const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'windows-1255',
  'shift_jis',
  'euc-kr',
  'gbk',
  'big5',
  'windows-1256',
  'windows-874',
  'macintosh',
  'utf-8',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** One way to read a file whose encoding is not certain. */
export interface EncodingChoice {
  encoding: Encoding;
  /** The first few cells that are not plain ASCII, as this encoding reads them. */
  samples: string[];
}
