import type { BotLevel, BotStyle, Player } from './players';
import { msg, type Message } from '../text/phrase';

/** Bots with faces, easiest first. An id is stored and typed on the command line, so it never changes. */
const CAST = [
  { id: 'pip', name: 'Pip', level: 'apprentice', style: 'raider' },
  { id: 'tansy', name: 'Tansy', level: 'apprentice', style: 'trickster' },
  { id: 'wren', name: 'Wren', level: 'apprentice', style: 'builder' },
  { id: 'thorne', name: 'Thorne', level: 'adept', style: 'raider' },
  { id: 'vesper', name: 'Vesper', level: 'adept', style: 'trickster' },
  { id: 'orrin', name: 'Orrin', level: 'adept', style: 'builder' },
  { id: 'cassian', name: 'Cassian', level: 'archmage', style: 'raider' },
  { id: 'maren', name: 'Maren', level: 'archmage', style: 'trickster' },
  { id: 'isolde', name: 'Isolde', level: 'archmage', style: 'builder' },
] as const;

/** A level and a style together name exactly one. `line` introduces it. */
export const CHARACTERS = CAST.map((each) => ({ ...each, line: msg(`characters.${each.id}.line`) }));

export type Character = (typeof CHARACTERS)[number];
export type CharacterId = Character['id'];

/** None for a person, or for a bot that has only a level. A renamed character is still that character. */
export function characterOf({ bot, style }: Omit<Player, 'name'>): Character | undefined {
  return CHARACTERS.find((character) => character.level === bot && character.style === style);
}

export function seated({ name, level, style }: Character): Player {
  return { name, bot: level, style };
}

/** "Adept raider", or only "Adept". */
export function botTitle(bot: BotLevel, style?: BotStyle): Message {
  const level = msg(`characters.level.${bot}`);
  return style ? msg('characters.title', { level, style: msg(`characters.style.${style}`) }) : level;
}
