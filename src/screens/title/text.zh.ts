export default {
  sectionPlay: '游玩',
  sectionLearn: '学习',
  sectionCompete: '竞技',
  puzzle: '每日一题',
  puzzleAbout: '几个方块，一个目标，每天一道新题',
  puzzleStreak: '已连续完成 {count} 天',
  replaysAbout: '回看对局，并可随时接手',
  recordsAbout: '你的最佳成绩与进步历程',
  events: '赛事',
  eventsAbout: '自动运行、自动转播的锦标赛',
  leaderboardsAbout: '本服务器上经过验证的最佳成绩',
};
