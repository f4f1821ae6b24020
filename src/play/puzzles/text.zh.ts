export default {
  searching: '正在寻找解法…',
  solvable: '用 {count} 块即可完成。',
  unsolvable: '教练找不到用这些方块完成的办法。',
  undecided: '教练已停止搜索，但仍可能有解。',
  noCoach: '教练无法启动。请刷新页面重试。',

  goal: '其目标是“{value}”，而目标只能是 {goals} 之一。',
  count: '其次数是“{value}”，而次数须为 1 到 {maxCount} 的整数。',
  pieces: '其块数是“{value}”，而一道题须有 1 到 {maxPieces} 块。',
  tooTall: '堆叠高出了场地。',
  noGarbage: '目标是挖掘，但场地里没有垃圾行。',
};
