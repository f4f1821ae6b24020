export default {
  sectionPlay: '游玩',
  sectionLearn: '学习',
  sectionCompete: '竞技',
  replaysAbout: '回看对局，并可随时接手',
  recordsAbout: '你的最佳成绩与进步历程',
  events: '赛事',
  eventsAbout: '自动运行、自动转播的锦标赛',
  leaderboardsAbout: '本服务器上经过验证的最佳成绩',
};
