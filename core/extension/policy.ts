import { z } from 'zod';
import { parseSettings, type Settings, settingsSchema } from '../ensemble/settings';

/** An administrator's values, in the shape of the settings file. */
export type Policy = Record<string, unknown>;

export const SERVICES = ['gateway', 'gemini'] as const;
export type Service = (typeof SERVICES)[number];

/** The settings in these groups are set one by one. Any other setting is set whole. */
const GROUPS: string[] = [...SERVICES, 'reader'];

/** The paths that a policy sets, such as `gateway.url` and `models`. */
export function lockedBy(policy: Policy): string[] {
  return Object.entries(policy).flatMap(([name, value]) =>
    GROUPS.includes(name) ? Object.keys(value ?? {}).map((key) => `${name}.${key}`) : name,
  );
}

/** Throws if the policy has a wrong value. */
export function withPolicy(settings: Settings, policy: Policy): Settings {
  const groups = GROUPS.map((name) => [name, Object.assign({}, settings[name as keyof Settings], policy[name])]);
  const merged = parseSettings({ ...settings, ...policy, ...Object.fromEntries(groups) });
  const locked = lockedBy(policy);
  for (const service of SERVICES)
    if (!locked.includes(`${service}.key`)) merged[service].key = keyFor(merged[service].url, settings[service]);
  return merged;
}

/** A key stays only with the address that it was entered for. */
export const keyFor = (url: string, known: Settings[Service]): string => (url === known.url ? known.key : '');

/** The settings' schema in the dialect that Chromium reads policies by. `withPolicy` checks all that this leaves out. */
export function policySchema(schema: unknown = z.toJSONSchema(settingsSchema, { io: 'input' })): object {
  const { type, properties, items, prefixItems, additionalProperties } = schema as z.core.JSONSchema.JSONSchema;
  if (typeof type !== 'string') throw new Error(`A policy's value needs one type: ${JSON.stringify(schema)}`);
  return {
    type,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, policySchema(each)])),
    items: type === 'array' ? policySchema(items || prefixItems?.[0] || {}) : undefined,
    additionalProperties: additionalProperties ? policySchema(additionalProperties) : undefined,
  };
}
