import type { StatblockFields } from '../../../log/schemas/dissection';
import { nameKey, present } from '../../../log/text';
import {
  type CarcassPlan,
  type Item,
  type Layout,
  type MachinePlan,
  type Plan,
  planName,
} from '../../../log/things/plans';
import { sentencesIn, withoutSentence } from '../../../log/things/sentences';
import { isOperable } from '../../../rules/machines/power';
import { midSentence } from '../../../rules/names';
import { NOT_SET_UP } from '../things/machine';
import { beforeWhich } from '../things/phrases';
import { linkIn } from '../things/power';
import { describesRoute, hasLength } from '../things/route';
import {
  changed,
  isCarcass,
  isMachine,
  isRoute,
  itemFor,
  linked,
  type Of,
  withItems,
  withThing,
  withType,
} from './layout-edits';
import { CORE, factFrom, harmIn, healthIn, keyFrom, machineFrom, nounIn } from './prose';
import { recast } from './recast';

export interface Fix {
  label: string;
  /** The words look as if they were meant so. */
  isLikely?: boolean;
  apply: () => Layout;
}

const MOST_OFFERED = 3;
const nameOf = ({ plan }: Item): string =>
  planName(plan) || `the ${plan.kind === 'route' ? plan.shape.kind : plan.kind}`;

/** All that one sentence of a note could be made into. */
export class SentenceFixes {
  /** The things of its level, nearest first. */
  private readonly nearby: Item[];
  private readonly inRoom: Item[];

  constructor(
    private readonly layout: Layout,
    private readonly item: Item,
    private readonly sentence: string,
  ) {
    const level = layout.rooms.find(({ id }) => id === item.room)?.level;
    const rooms = new Set(layout.rooms.flatMap((room) => (room.level === level ? room.id : [])));
    const things = layout.items.filter(({ room }) => rooms.has(room));
    const at = things.findIndex(({ id }) => id === item.id);
    const distance = (other: Item, index: number): number =>
      Math.abs(index - at + 0.25) + (other.room === item.room ? 0 : things.length);
    this.nearby = things
      .map((other, index) => [other, distance(other, index)] as const)
      .sort(([, one], [, other]) => one - other)
      .map(([other]) => other);
    this.inRoom = this.nearby.filter(({ room }) => room === item.room);
  }

  /** Takes the sentence out of its note, and changes the thing that it goes to. */
  private moveTo<Some extends Plan>(target: Of<Some>, changes: Partial<Some>): Layout {
    const note = withoutSentence(this.item.plan.note, this.sentence);
    if (target.id === this.item.id) return withItems(this.layout, changed(target, { ...changes, note }));
    return withItems(this.layout, changed(this.item, { note }), changed(target, changes));
  }

  private newId(role = ''): string {
    return `new ${this.item.id} ${role} ${this.sentence.slice(0, 60)}`;
  }

  /** What "it" stands for. */
  private earlierSubject(): string {
    const sentences = this.item.plan.note.flatMap(sentencesIn);
    return (
      present(
        sentences
          .slice(0, sentences.indexOf(this.sentence))
          .slice(-3)
          .map((each) => nounIn(each)),
      ).at(-1) ?? ''
    );
  }

  /** What the sentence is about, or else the room's title. */
  private subject(words = this.sentence): string {
    return (
      nounIn(words, words === this.sentence) ||
      this.earlierSubject() ||
      (this.item.plan.kind === 'note' && this.item.plan.name) ||
      ''
    );
  }

  private add(plan: Plan): Layout {
    const left = withItems(
      this.layout,
      changed(this.item, { note: withoutSentence(this.item.plan.note, this.sentence) }),
    );
    const { id, room } = this.item;
    // A room must not lose its place when the sentence was all that it had.
    return left.items.some((item) => item.id === id)
      ? withThing(left, this.newId(), room, plan)
      : withThing(this.layout, id, room, plan);
  }

  /** The machine that some words name, in full or by one word: "the boiler". */
  private machineIn(words: string, other?: Item): Of<MachinePlan> | undefined {
    const said = ` ${nameKey(words.slice(0, 200)).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
    const machines = this.nearby.filter(isMachine).filter(({ id }) => id !== other?.id);
    const wordsOf = ({ plan }: Of<MachinePlan>): string[] =>
      nameKey(plan.name)
        .split(/[^\p{L}\p{N}]+/u)
        .filter((word) => !/^(?:the|an?)$/.test(word));
    return (
      machines.find((machine) => said.includes(` ${wordsOf(machine).join(' ')} `)) ??
      machines.find((machine) => said.includes(` ${wordsOf(machine).at(-1)} `)) ??
      machines.find((machine) => said.trim() === wordsOf(machine)[0]) ??
      machines.find(({ plan }) => plan.card.role === 'core' && / (?:core|demon|spirit) /.test(said))
    );
  }

  /** The machine that the words are about, if the level has it. "It" was named before, or is the nearest. */
  private meant(words: string, other?: Item): Of<MachinePlan> | undefined {
    const noun = nounIn(words, false);
    if (noun) return this.machineIn(noun, other);
    return (
      this.machineIn(this.earlierSubject(), other) ?? this.inRoom.filter(isMachine).find(({ id }) => id !== other?.id)
    );
  }

  private keys(): Fix[] {
    const routes = this.inRoom.some(isRoute) ? this.inRoom.filter(isRoute) : this.nearby.filter(isRoute).slice(0, 1);
    return routes.slice(0, MOST_OFFERED).map((route, index) => ({
      label: `A key of ${midSentence(nameOf(route))}`,
      isLikely: index === 0 && route.room === this.item.room && !isCarcass(this.item) && !!harmIn(this.sentence),
      apply: () => {
        const key = keyFrom(this.sentence);
        // The sentence of a key that was made so comes back when the text changes it.
        const same = route.plan.keys.findIndex(({ name }) => name !== 'Hazard' && name === key.name);
        const { keys } = route.plan;
        return this.moveTo(route, {
          keys: same < 0 ? [...keys, key] : keys.with(same, { ...key, id: keys[same]?.id }),
        });
      },
    }));
  }

  private factOf(carcass: Of<CarcassPlan>, { label, value }: StatblockFields['facts'][number]): Layout {
    const { statblock, type: name } = carcass.plan;
    const type = this.layout.types.get(nameKey(name));
    const taken = new Set([...statblock.facts, ...(type?.statblock.facts ?? [])].map((fact) => nameKey(fact.label)));
    let free = label;
    for (let number = 2; taken.has(nameKey(free)); number++) free = `${label} ${number}`;
    const withFact = (block: StatblockFields): StatblockFields => ({
      ...block,
      facts: [...block.facts, { label: free, value }],
    });
    if (type?.from !== carcass.id) return this.moveTo(carcass, { statblock: withFact(statblock) });
    return withType(this.moveTo(carcass, {}), type.name, withFact(type.statblock), type.from);
  }

  private facts(): Fix[] {
    const { sentence } = this;
    return this.inRoom
      .filter(isCarcass)
      .slice(0, MOST_OFFERED)
      .flatMap((carcass, index) => [
        {
          label: `A fact of ${midSentence(nameOf(carcass))}`,
          isLikely: index === 0 && !!harmIn(sentence),
          apply: () => this.factOf(carcass, factFrom(sentence)),
        },
        {
          label: `The purpose of ${midSentence(nameOf(carcass))}`,
          apply: () => this.factOf(carcass, { label: 'Purpose', value: sentence }),
        },
      ]);
  }

  private purposes(): Fix[] {
    return this.inRoom
      .filter(isMachine)
      .slice(0, MOST_OFFERED)
      .map((machine) => ({
        label: `The purpose of ${midSentence(nameOf(machine))}`,
        apply: () =>
          this.moveTo(machine, {
            card: { ...machine.plan.card, purpose: present([machine.plan.card.purpose, this.sentence]).join(' ') },
          }),
      }));
  }

  private condition(): Fix[] {
    const other = beforeWhich(this.sentence);
    const machine = this.meant(other ?? this.sentence) ?? (!other && isMachine(this.item) ? this.item : undefined);
    if (!machine || !isOperable(machine.plan.card)) return [];
    const { works } = machine.plan;
    const health = healthIn(this.sentence) ?? works.health;
    const needsSetUp = NOT_SET_UP.test(this.sentence) || works.needsSetUp;
    const news = present([
      health !== works.health && `has Health ${health}`,
      needsSetUp !== works.needsSetUp && 'needs setting up',
    ]);
    const apply = (): Layout => withItems(this.layout, changed(machine, { works: { ...works, health, needsSetUp } }));
    return news.length > 0 ? [{ label: `${nameOf(machine)} ${news.join(' and ')}`, isLikely: true, apply }] : [];
  }

  private feeds(feeder: Item, fed: Item): boolean {
    const chain = new Set<Item | undefined>();
    for (
      let link: Item | undefined = fed;
      link && !chain.has(link);
      link = this.nearby.find(({ id }) => id === link?.supply)
    )
      chain.add(link);
    return chain.has(feeder);
  }

  /** The room whose notes have a sentence about a thing. */
  private roomOf(name: string): string {
    const isAbout = ({ plan }: Item): boolean => plan.note.some((line) => line.includes(`${name} `));
    return (this.nearby.find(isAbout) ?? this.item).room;
  }

  /** The link that the sentence tells of. Either end is made, if the level does not have it yet. */
  private statedLink(): Fix[] {
    const link = linkIn(this.sentence);
    if (!link) return [];
    const made = (name: string, role?: 'core' | 'source'): Of<MachinePlan> | undefined =>
      name
        ? (itemFor(
            this.newId(role ?? 'fed'),
            this.roomOf(name),
            machineFrom(name, this.sentence, role),
          ) as Of<MachinePlan>)
        : undefined;
    const source = (name: string) => made(name, CORE.test(name) || /\bcore$/i.test(name) ? 'core' : 'source');
    const knownFeeder = link.isSure
      ? this.meant(link.feeder, this.meant(link.fed))
      : (this.meant(link.feeder) ?? this.machineIn(link.feeder));
    const knownFed = this.meant(link.fed, knownFeeder);
    // "Drives" and "feeds" are common words, so one end must be a machine already.
    if (!link.isSure && !knownFed && !knownFeeder) return [];
    const fed = knownFed ?? made(link.isSure ? this.subject(link.fed) : nounIn(link.fed, false));
    const feeder = knownFeeder ?? source(nounIn(link.feeder, false));
    if (!fed || !feeder || !isOperable(fed.plan.card) || fed.supply === feeder.id || this.feeds(fed, feeder)) return [];
    return [
      {
        label: `${nameOf(feeder)} powers ${midSentence(nameOf(fed))}`,
        isLikely: true,
        apply: () => linked(this.layout, fed, feeder, link.power),
      },
    ];
  }

  private otherLinks(): Fix[] {
    const fed = this.inRoom.filter(isMachine).find(({ plan }) => isOperable(plan.card));
    const feeders = this.nearby
      .filter(isMachine)
      .filter((other) => fed && fed.supply !== other.id && !this.feeds(fed, other));
    return present([fed && this.machineIn(this.sentence, fed), ...feeders.slice(0, MOST_OFFERED)])
      .filter((feeder) => feeders.includes(feeder))
      .map((feeder) => ({
        label: `${nameOf(feeder)} powers ${midSentence(nameOf(fed as Item))}`,
        apply: () => linked(this.layout, fed as Of<MachinePlan>, feeder),
      }));
  }

  private newThings(): Fix[] {
    const { sentence, inRoom } = this;
    const name = this.subject();
    const asNote: Plan = { kind: 'note', name, note: [sentence] };
    const asMachine = (role?: 'core'): Layout =>
      this.add({ ...machineFrom(name || 'Machine', sentence, role), note: [sentence] });
    const isCore =
      CORE.test(sentence) &&
      !this.nearby.some(
        (other) =>
          isMachine(other) &&
          other.plan.card.role === 'core' &&
          (other.room === this.item.room || !/\bHD\b/.test(sentence)),
      );
    const isWay =
      describesRoute(sentence) ||
      (hasLength(sentence) && /\b(?:climb|crawl|up|down|ris|drop|descen|squeez)/i.test(sentence));
    return [
      { label: 'A demon-core', isLikely: isCore, apply: () => asMachine('core') },
      {
        label: 'A machine',
        isLikely: healthIn(sentence) !== undefined && !this.meant(sentence) && !isMachine(this.item),
        apply: () => asMachine(),
      },
      {
        label: 'A route',
        isLikely: isWay && !inRoom.some(isRoute) && !isCarcass(this.item),
        apply: () => this.add({ ...recast(asNote, 'route'), note: [sentence] }),
      },
      { label: 'A carcass', apply: () => this.add(recast(asNote, 'carcass')) },
      { label: 'A note of its own', apply: () => this.add({ ...asNote, name: '' }) },
    ];
  }

  all(): Fix[] {
    const fixes = [
      ...this.statedLink(),
      ...this.condition(),
      ...this.keys(),
      ...this.facts(),
      ...this.purposes(),
      ...this.otherLinks(),
      ...this.newThings(),
    ];
    return fixes.filter(({ label }, index) => fixes.findIndex((other) => other.label === label) === index);
  }
}
