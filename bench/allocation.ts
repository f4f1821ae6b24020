/**
 * What `action` allocates in the page, garbage included, by Chromium's sampling heap profiler.
 * Returns `{ bytes, stack }` for each call path. An inlined function counts as its caller.
 */
export async function allocations(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await action();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await session.detach();
  const pathsOf = ({ callFrame, selfSize, children }, callers) => {
    const stack = [...callers, callFrame.functionName];
    return [{ bytes: selfSize, stack }, ...children.flatMap((child) => pathsOf(child, stack))];
  };
  return pathsOf(profile.head, []).filter(({ bytes }) => bytes > 0);
}
