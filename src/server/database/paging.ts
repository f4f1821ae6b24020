import { PAGE_ROWS, type Page } from '../../net/index.ts';

export const LAST_PAGE = 200;

/** Pages count from 1. One row more than a page tells whether another follows. */
export function spanOf(page: number): { offset: number; limit: number } {
  return { offset: (page - 1) * PAGE_ROWS, limit: page < LAST_PAGE ? PAGE_ROWS + 1 : PAGE_ROWS };
}

export function pageOf<Row>(rows: Row[], own: Row | null): Page<Row> {
  return { rows: rows.slice(0, PAGE_ROWS), more: rows.length > PAGE_ROWS, own };
}
