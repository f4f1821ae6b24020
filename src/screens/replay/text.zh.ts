export default {
  stepBack: '上一块',
  stepOn: '下一块',
  speed: '速度',
  round: '局',
  roundNumber: '第 {number} 局',
  player: '玩家',
  clean: '纯净视图',
  showControls: '显示控制栏',
  tapToLeave: '点按任意位置即可恢复控制栏',
  takeOver: '从这里接手',
  keysHelp: '空格播放，, 和 . 逐块，[ 和 ] 调速，C 纯净视图',
};
