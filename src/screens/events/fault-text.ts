import { EVENT_FAULTS, EventError, type EventFault, MAX_ENTRANTS } from '../../net/events/index.ts';
import { t as online } from '../online/text.ts';
import { t } from './text.ts';

function isEventsOwn(fault: EventFault): fault is (typeof EVENT_FAULTS)[number] {
  return EVENT_FAULTS.some((own) => own === fault);
}

/** What to tell of a failed request. For bad input that is the server's line, which names the cause. */
export function faultText(error: unknown): string {
  if (!(error instanceof EventError)) throw error;
  const { fault, message, problem } = error;
  if (problem) return t(problem.kind, problem.values);
  if (fault === 'malformed') return message;
  if (fault === 'full') return t('fault_full', { max: MAX_ENTRANTS });
  return isEventsOwn(fault) ? t(`fault_${fault}`) : online(`fault_${fault}`);
}
