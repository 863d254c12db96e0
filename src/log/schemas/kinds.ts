import { campaignSchemas } from './campaign';
import { climbingSchemas } from './climbing';
import { dissectionSchemas } from './dissection';
import { gameSchemas } from './game';
import { machineSchemas } from './machines';
import { partySchemas } from './party';
import { prepSchemas } from './prep';
import { settlingSchemas } from './settling';

export const SCHEMAS = {
  ...campaignSchemas,
  ...partySchemas,
  ...dissectionSchemas,
  ...climbingSchemas,
  ...machineSchemas,
  ...settlingSchemas,
  ...prepSchemas,
  ...gameSchemas,
};
