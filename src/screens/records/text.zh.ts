export default {
  export: '导出记录',
  import: '导入记录',
  imported: '已导入 {count} 局新对局',
  importedWithProgress: '已导入 {count} 局新对局，以及课程、题目等进度',
  removed: '该对局已删除。',
  undo: '撤销',
};
