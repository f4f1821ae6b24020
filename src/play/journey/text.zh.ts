export default {
  gentle: '悠然',
  bold: '进取',
  fierce: '极限',
  calm: '宁静',
  flowing: '流动',
  surge: '高潮',
  worldNumber: '世界 {number}/{of}',
  rescuesLeft: '救援 {count} 次',
  rescued: '已救援',
  rescueCost: '得分 −10%',
  preparing: '正在准备各个世界',
  complete: '旅程完成',
};
