import { type Footwork, readFootwork, readKeysInView } from '../../actions/climbing/footwork';
import { ifOnRoute, stanceOf } from '../../actions/climbing/perches';
import { readHouse } from '../../actions/lookup';
import { type Member, readParty } from '../../actions/party/party';
import type { Thing } from '../../log/things/things';
import type { ChanceLine } from '../../rules/climbing/climb-chance';
import type { House } from '../../rules/house';
import type { Reader } from '../../storage/reading/reader';

interface Prospect extends Footwork {
  member: Member;
  /** What secret keys add to the chance of their next check. */
  unseen: ChanceLine[];
}

export interface Climb {
  party: [Member, ...Member[]];
  house: House;
  stored?: Thing<'route'>;
  hazards: Thing<'hazard'>[];
  /** For the whole party, so that the next climber's stakes need no read. */
  prospects: Prospect[];
}

export async function readClimb(reader: Reader, routeId: string | undefined): Promise<Climb> {
  const [party, house, found] = await Promise.all([
    readParty(reader),
    readHouse(reader),
    routeId ? reader.thing('route', routeId) : undefined,
  ]);
  const stored = found?.removed ? undefined : found;
  const [keys, footworks] = await Promise.all([
    stored && readKeysInView(reader, stored),
    Promise.all(party.map(async (member) => ({ member, ...(await readFootwork(reader, member, stored)) }))),
  ]);
  const prospects = footworks.map((footwork) => {
    const stance = stored && stanceOf(stored, footwork.member.id, ifOnRoute(footwork.perch));
    return { ...footwork, unseen: keys && stance ? keys.unseenAt(stance) : [] };
  });
  return { party, house, stored, hazards: keys?.hazards ?? [], prospects };
}

/** The stored route's part of what was read, left out while a sketch is in hand. */
export function asSketched(climb: Climb): Climb {
  const prospects = climb.prospects.map(({ member, body }) => ({ member, body, unseen: [] }));
  return { ...climb, stored: undefined, hazards: [], prospects };
}
