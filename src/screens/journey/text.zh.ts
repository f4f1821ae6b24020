export default {
  map: '地图',
  gentleAbout: '速度缓慢，场地堆满时总会为你清空。',
  boldAbout: '更长也更快，场地堆满时可清空三次。',
  fierceAbout: '最长也最快，场地堆满即告结束。',
  chooseWorld: '可以从任何已到达的世界出发。',
  settingOutEndsRun: '重新出发会结束已暂停的这一局。',
  notReachedYet: '你还没有到达那个世界，将从已到达的最远处出发。',
  runIsLost: '重新开始或离开会结束这一局。评级会保留，之后可以从这个世界继续。',
  showResults: '查看成绩',
  partOnly: '只有从第一个世界出发才计入最佳',
  goOnFrom: '从{world}继续',
};
