import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Fault, Leaderboards, type Page } from '../../net/index.ts';
import { t as replay } from '../../play/replays/text.ts';
import { identity } from '../../shell/identity.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { t as online } from '../online/text.ts';
import { t } from './text.ts';

interface PagedProps<Row> {
  load(server: Leaderboards, page: number): Promise<Page<Row> | Fault>;
  empty: string;
  children(rows: Row[], own: Row | null): ComponentChildren;
}

/** A list that comes from the server a page at a time. Give it a new `key` for another list. */
export function Paged<Row>({ load, empty, children }: PagedProps<Row>) {
  const [pages, setPages] = useState<Page<Row>[]>([]);
  const [state, setState] = useState<Fault | 'loading' | null>('loading');
  useEffect(() => {
    if (state !== 'loading') return;
    void load(new Leaderboards(OWN_SERVER, identity().secret), pages.length + 1).then((answer) => {
      if (typeof answer !== 'string') setPages([...pages, answer]);
      setState(typeof answer === 'string' ? answer : null);
    });
  }, [state]);
  const rows = pages.flatMap((page) => page.rows);
  const last = pages.at(-1);
  const fault = state === 'loading' ? null : state;
  return (
    <>
      {last && rows.length > 0 && children(rows, last.own)}
      {rows.length === 0 && !fault && <p class="muted">{state ? common('loading') : empty}</p>}
      {fault && <p role="alert">{fault === 'unreachable' ? t('noServer') : online(`fault_${fault}`)}</p>}
      {(fault || last?.more) && (
        <Button action="more" onClick={() => setState('loading')}>
          {fault ? t('tryAgain') : replay('more')}
        </Button>
      )}
    </>
  );
}
