import { expect, test, vi } from 'vitest';
import { storedLearning, withLesson, withStars } from '../../src/storage/learning-progress.ts';

function stored(text = null) {
  const storage = {
    getItem: () => text,
    setItem: vi.fn((_, written) => {
      text = written;
    }),
  };
  const onError = vi.fn();
  return { item: storedLearning(onError, () => storage), storage, onError };
}

test('progress keeps each lesson once, and each drill’s best stars', () => {
  const { item } = stored();
  const learned = withLesson(withLesson(item.load(), 'first'), 'first');
  item.save(withStars(withStars(learned, 'tki', 3), 'tki', 1));
  expect(item.load()).toMatchObject({ lessons: ['first'], stars: { tki: 3 } });
});

test('the progress of a newer release is left as it is', () => {
  const { item, storage, onError } = stored('{"format":"stackglow-learning","version":2}');
  item.save(withLesson(item.load(), 'first'));
  expect(onError).toHaveBeenCalledWith('newer');
  expect(storage.setItem).not.toHaveBeenCalled();
});
