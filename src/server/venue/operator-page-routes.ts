import type { Store } from '../database/store.ts';
import type { Routes } from '../http/api.ts';
import type { OperatorKey } from './operator-key.ts';

export function operatorPageRoutes({ operatorKey }: { store: Store; operatorKey: OperatorKey }): Routes {
  return { 'GET /api/operator/key': (call) => operatorKey.check(call).then(() => ({})) };
}
