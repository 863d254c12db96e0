import { MAJOR_WORDS } from '../../rules/dissection/dissection';
import { indefinite, possessive } from '../../rules/names';
import type { Data, Entry } from '../entry';
import type { Major } from '../schemas/dissection';
import { listed, plural, present } from '../text';
import { definite, moveInWords } from '../words/goods';
import type { Namer } from '../words/words';
import { commonNoun, sentence } from './prose';
import { asLogged, ofKind, type Teller } from './teller';

const KNOWN = ['dissection', 'move', 'ruling', 'answer'];

/** Ends with a comma where the type is set off from the name. */
function carcassInProse({ name, type }: Data<'dissection'>['carcass']): string {
  if (name === 'the wreck') return `the wreck of ${definite(type)}`;
  return name && type
    ? `${name}, ${indefinite(commonNoun(type))},`
    : name || indefinite(commonNoun(type) || 'dead machine');
}

function cutInProse(cut: Data<'dissection'>, pick: Data<'move'> | undefined, nameOf: Namer): string[] {
  const { who, carcass, room, again, slots, options } = cut;
  const opening = `${room ? `In ${definite(room)}, ` : ''}${nameOf(who)} ${again ? 'has another go at' : 'cuts up'} ${carcassInProse(carcass)}`;
  if (slots === 0) return [opening.replace(/,$/, '')];
  const haul = `${opening} for ${plural(slots, 'slot')} of ${pick?.haul.name ?? options.join(' or ')}`;
  if (!pick) return [haul];
  if (pick.to === 'ground' && !pick.toStash) return [`${haul}, and leaves it lying`];
  if (typeof pick.to === 'string') return [haul, moveInWords(pick, nameOf, 'present')];
  const share = pick.slots < slots ? `${pick.slots} of them` : slots > 1 ? 'it all' : 'it';
  return [`${haul}, and ${pick.to.id === who.id ? '' : `${nameOf(pick.to)} `}takes ${share}`];
}

function majorInProse({ result, text, component }: Major, cutter: string): string[] {
  const told = {
    crushed: `The works close on ${possessive(cutter)} hand and crush it`,
    nothing: 'No major component comes out whole',
    component: `${component ? definite(component) : 'A major component'} comes free, broken but fixable`,
  }[result];
  if (!text || text === MAJOR_WORDS[result]) return [told];
  return present([
    text,
    result === 'crushed' && `${possessive(cutter)} hand is crushed`,
    result === 'component' && told,
  ]);
}

/** "Purpose" names a fact. Anything longer was asked in so many words. */
function isLabel(question: string): boolean {
  return /^[^\s?]+( [^\s?]+)?$/.test(question) && !/^(wh|how|is |does |can )/i.test(question);
}

function answersInProse(answers: readonly Data<'answer'>[], asker: string, whose: string): string[] {
  const facts = answers
    .filter(({ question }) => isLabel(question))
    .map(({ question, answer }, index) => {
      const label = question.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
      return `${index === 0 ? whose : 'its'} ${label} (“${answer.replace(/(?<!\.)\.$/, '')}”)`;
    });
  const asked = answers
    .filter(({ question }) => !isLabel(question))
    .map(({ question, answer }) => `${asker} ${question && `asks “${question}” and `}learns “${answer}”`);
  return present([facts.length > 0 && `${asker} learns ${listed(facts)}`, ...asked]);
}

/** The cut itself is missing when it was made on an earlier evening. */
export const tellCut: Teller = (entries, nameOf) => {
  const [cut]: (Entry<'dissection'> | undefined)[] = ofKind(entries, 'dissection');
  const ruling = ofKind(entries, 'ruling').at(-1);
  const answers = ofKind(entries, 'answer').flatMap(({ data }) => (data.answer ? data : []));
  const decided = (ruling ?? cut)?.data;
  const { name, type } = cut?.data.carcass ?? { name: '', type: answers[0]?.type };
  const whose = possessive(name || definite(commonNoun(type || 'dead machine')));
  return [
    ...(cut ? cutInProse(cut.data, ofKind(entries, 'move')[0]?.data, nameOf) : []),
    ...(ruling && !cut ? [`The GM rules on ${possessive(nameOf(ruling.data.who))} earlier cut`] : []),
    ...(decided?.major ? majorInProse(decided.major, nameOf(decided.who)) : []),
    ...answersInProse(answers, cut ? nameOf(cut.data.who) : 'The party', whose),
    ...entries.filter(({ kind }) => !KNOWN.includes(kind)).map((entry) => asLogged(entry, nameOf)),
  ].map(sentence);
};
