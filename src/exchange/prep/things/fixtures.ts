import { splitCarcassHead } from './carcass';

const FIXTURES =
  'door|trapdoor|gate|portcullis|hatch|grate|grille|bar|lock|padlock|manacle|chain|rope|cable|wall|window|shutter|chest|crate|barrel|cage|safe|barricade|bridge|ladder|pillar';
const ENDS_IN_FIXTURE = new RegExp(String.raw`\b(?:${FIXTURES})s?$`, 'i');
/** What follows the noun in "The door to the vault is locked". */
const AFTER_SUBJECT = / (?:is|are|has|have|to|of|in|on|at|by|with|behind)\b.*/i;
const UP_TO_VERB = /^.* (?:is|are|stands?|lies?) (?=an? )/i;
const SIGNS_OF_LIFE = /\b(?:animated|living|HD|hit dic?e|att|atk|attacks?|ML|morale|MV|move|speed|\d*d\d+)\b/i;

/** Whether stats are for breaking something, as in "Door (AC 15, 20 hp)". `lead` is the words before them. */
export function isFixture(lead: string, stats: string): boolean {
  const sentence =
    lead
      .slice(-200)
      .replace(/[\s.,:;(–—-]+$/, '')
      .split(/[.!?:] /)
      .at(-1) ?? '';
  const [name, type] = splitCarcassHead(sentence);
  const subject = (type || name).replace(UP_TO_VERB, '').replace(AFTER_SUBJECT, '');
  return ENDS_IN_FIXTURE.test(subject) && !SIGNS_OF_LIFE.test(`${name} ${stats.replace(/\. .*/, '')}`);
}
