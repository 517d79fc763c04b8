### Simplified Chinese. A model wrote it, and no native speaker has checked it. See zh-Hans.glossary.md.

language-name = 简体中文

## Counts, dates and ways of joining

moves = { $moves } 步
pushes = { $pushes } 推
date = { $year }年{ month }{ $day }日 { weekday }
month-and-year = { $year }年{ month }
short-weekday =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
two-sentences = { $first }{ $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }，{ pushes }
saving-both = { moves }和 { pushes }
saving-moves-for-pushes = { moves }，但多用 { pushes }
saving-pushes-for-moves = { pushes }，但多用 { moves }
weekday =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
month = { $month }月

## Words that several screens share

nothing-pasted = 未能粘贴：{ $cause }
map = 地图
packs = 关卡集
daily-puzzle = 每日一题
place-in-shift = 第 { $shift } 班，{ $number }/{ $total }
saving-again = 进度已能正常保存
restore-a-backup = 恢复备份
settings = 设置
backup = 备份
restore = 恢复
heading-pushes = 推动
forward = 正推
backward = 逆推
let-go = 松开
change = 更改
cancel = 取消
continue = 继续
levels = 关卡
share = 分享
next-level = 下一关
game-name = 推箱子
credits = 制作名单
next-crate = 下个箱子
play = 开始
solved = 已过关
copy = 复制
paste = 粘贴
none-yet = 暂无
use = 使用
select = 选择
resume = 继续
title-screen = 标题画面
next-pack = 下一集
next-world = 下个世界
world-of-all = 世界 { $number }/{ $total }
skip = 跳过
menu-more = 更多
edit = 编辑
options = 选项
delete = 删除
remove = 移除
export-the-pack = 导出关卡集
heading-crates = 箱子
no-answer-yet = 暂无结果
done = 完成
undo = 撤销
redo = 重做
menu = 菜单
dead-squares-note = 箱子一旦进入，就到不了任何目标点的格子。
next-unsolved = 下个未过关卡
endless = 无尽模式
back = 返回
levels-so-far = 已有关卡
add-a-skin = 添加皮肤
in-progress = 进行中
levels-count = { $levels } 关
find-a-level = 查找关卡
how-to-play = 玩法说明
step = 走一步
heading-moves = 移动
watch = 观看
out-of = / { $total }
unplayable = 无法游玩
best = 最佳 { $best }
par = 标准 { $pushes }
lines = 走法
timeline = 时间轴
less = 减少
more = 增加
copy-the-level = 复制关卡
solutions = 答案

## The title, the map, How to play and the ending

credits-puzzle-detail = 推箱子由今林宏行发明
credits-code-art-and-sound = 程序、美术与声音
credits-code-art-and-sound-detail = 由 AI 模型为本游戏制作
credits-levels-detail = “初来乍到”之后的关卡由游戏自带的生成器生成，再经挑选
credits-bevy = Bevy
credits-bevy-detail = 游戏引擎，由 Bevy 贡献者开发
credits-inter = Inter
credits-inter-detail = 字体，由 Inter 项目作者设计，采用 SIL 开放字体许可证
credits-noto = Noto Sans
credits-noto-detail = 中日文字体，由 Adobe 和 Google 设计，许可证同上
credits-translations = 翻译
credits-translations-detail = 由 AI 模型翻译，未经母语者校对
credits-translations-note = 要修正或添加翻译，只需编辑游戏源代码 assets/languages/ 中的一个文件。
other-packs = 其他关卡集
credits-other-packs-detail = 归各自作者所有，如有署名，会随关卡集显示
credits-version = 版本 { $version }
ending-all-stars = 箱子全部归位，没有一推是多余的。
ending-all-solved = 箱子全部归位。感谢游玩！
ending-some-left = 终章已过，还有 { $levels } 关等你来解。
ending-all-aboard = 请上车
ending-last-train = 末班车出发了
ending-world = 已过 { $solved }/{ $levels } 关，共 { pushes }
ending-the-end = 剧终
help-push = 推箱子
help-push-detail = 把所有箱子推到目标点上，一次只能推一个。
help-never-pull = 不能拉
help-never-pull-detail = 箱子进了墙角就会卡死。随时可以撤销，每一步都会保存。
help-stars = 星级
help-stars-detail = 星级看推动步数：达到标准即得三星。再做到移动步数最少，可得奖牌。
help-hints = 提示
help-hints-detail = 第一次提示只是点拨，不影响星级。看了具体推法，就只能得空心星。
help-controls-detail = 查看所有按键、按钮和手势。
help-on-moving = 也可以用左摇杆。用鼠标时，点击格子即可走过去，拖动箱子即可推动。
help-on-undo = 按住可连续撤销。
help-on-undo-push = 撤销一次推动，连同推之前走的路。
help-on-hint = 先给点拨，不算求助。再按会依次给出箱子、路线并替你推动，这些算作求助。
help-on-let-go = 离开箱子而不拉动它。再按一次重新抓住。
help-on-line-ends = 即使四处走动，后面的走法也会保留。
help-on-lines = 你留下的所有走法。也可从“菜单 > 工具”进入。
help-on-timeline = 跳到走过的任意一步。也可从“菜单 > 工具”进入。
help-on-turn-round = 把箱子从目标点上拉出来。正推与逆推会合，即可过关。
help-on-restart = 重来也可以撤销。
help-on-other-levels = 所有关卡都无需解锁，而且会保持你离开时的样子。
help-on-cursor = 选一个格子即可走过去；也可以先选箱子，再选它要去的位置。
help-on-zoom = 滚轮也能缩放。用右摇杆或按住鼠标右键拖动，可平移画面。
help-on-paste = 步骤会从当前位置接着走，关卡会加入你的关卡集。
help-step-detail = 在任意位置滑动，不松手可继续走
help-walk-to-a-square = 走到某一格
help-walk-to-a-square-detail = 点按该格
help-push-a-crate-far = 把箱子推到远处
help-push-a-crate-far-detail = 先点箱子再点格子，或按住箱子拖动
help-zoom-and-pan = 缩放和平移
help-zoom-and-pan-detail = 用双指操作
help-undo-many-moves = 连续撤销
help-undo-many-moves-detail = 按住“撤销”
help-more = 关卡集或关卡的更多操作
help-more-detail = 在列表中长按，即可看到按钮
map-world-note = { $about }已过 { $solved }/{ $levels } 关。
map-visit = 前往
map-the-campaign = 主线关卡
map-restored = 已复原
world-restored = 世界已复原
world-lessons-left = 已复原，还剩 { $lessons } 个教学关
world-levels-left = 还有 { $levels } 关留待以后
title-daily = 每日一题
title-daily-waits = 今天的题目等你来解
title-create = 创作
title-quit = 退出

## Playing

play-sound-off = 声音已关
play-sound-on = 声音已开
calendar = 日历
difficulty = 难度
pack-endless = 无尽模式 { $difficulty }
pack-daily = 每日一题
pack-draft = 你的草稿
pack-linked = 分享的关卡
pack-pasted = 粘贴的关卡
pack-by-author = { $pack }（{ $author } 作）
place-of-total = { $number }/{ $total }
window-day = { $pack }：{ $title } - 推箱子
window-level-of-total = { $pack } { $number }/{ $total }：{ $title } - 推箱子
window-level = { $pack }，第 { $number } 关：{ $title } - 推箱子
next-is-tomorrow = 下一题明天见
no-earlier-level = 已经是第一关了
no-unsolved-level = 这里的关卡都已通过
level-number = 第 { $number } 关
cursor-pick-this-crate = 选中箱子
cursor-walk-here = 走到这里
cursor-show-his-reach = 显示可达范围
cursor-prev-crate = 上个箱子
best-and-par = 最佳 { $best }，标准 { $pushes }
restart = 重来
play-push-it = 帮我推
play-hint = 提示
play-move = 移动
play-swipe-to-move = 滑动即可移动
play-lost = 当前局面已无解。请撤销，或查看提示。
play-thinking = 思考中：{ $seconds } 秒，{ $thousands } 千个局面
play-zoom = 缩放
play-cursor = 光标
play-previous = 上一关
play-next = 下一关
tools = 工具
pause-paused = 已暂停
pause-previous-level = 上一关
tools-solve-from-here = 从这里求解

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = 本关已完成
hint-ask-again = 暂无结果。再按一次可搜索更久
hint-winnable = 当前局面仍然有解。
hint-next-is-help = 下一个提示算作求助。
hint-this-crate = 接下来动这个箱子。
hint-more = 更多
hint-pull-it = 帮我拉
hint-rewind = 回退
hint-lost = { $cause }。{ $then }
hint-impossible = 本关从一开始就无解。
hint-rewind-pushes = 回退 { $pushes } 次推动？
hint-rewind-pulls = 回退 { $pulls } 次拉动？
hint-rewind-undecided = 那里也可能无解。
hint-rewind-known-line = 从那里起有已知的答案。
play-lost-because = { $cause }，因此已经无解。
nudge-leave-goal = 这个箱子必须离开目标点。
nudge-come-back = 必须有箱子回到这一格。
nudge-visit = 必须有箱子经过这一格。
nudge-park = 必须有箱子在此暂放，等另一个先动。
nudge-keep-open = 你必须经过这里，别把它堵住。
nudge-fill-last = 这个目标点必须最后填。
nudge-fill-before = 必须先填这个目标点，再填它外面的。
nudge-may-leave-goal = 有一种答案里，这个箱子会离开目标点。
nudge-may-come-back = 有一种答案里，箱子会回到这里。
nudge-may-visit = 有一种答案里，箱子会经过这一格。
nudge-may-park = 有一种答案里，箱子会在此暂放。
nudge-may-fill-last = 有一种答案里，这个目标点最后填。
nudge-may-fill-first = 有一种答案里，这个目标点最先填。
loss-corner = 这个箱子卡在墙角
loss-wall = 箱子贴的这面墙边没有目标点
loss-frozen = 这些箱子互相卡死了
loss-too-few-goals = 这些箱子能到的目标点不够
loss-shut-out =
    { $crates ->
        [1] 这个箱子把你挡在了房间外
       *[other] 这些箱子把你挡在了房间外
    }
loss-no-route = 这个箱子到不了任何目标点
loss-in-the-way = 这些箱子互相挡路
loss-no-way-back =
    { $crates ->
        [1] 这个箱子再也拉不回原位
       *[other] 这些箱子无法全部拉回原位
    }

## Playing backward

backward-spare-goals = 本关的目标点比箱子多，终局不唯一，无法逆推
backward-pulls = 拉动
score-backward = { moves }，{ $pulls } 拉
backward-pull-it-here = 拉到这里
backward-push-it-here = 推到这里
backward-play-forward = 改为正推
backward-play-backward = 改为逆推
backward-tip-let-go = 逆推：搬运工已松手，走动时不会拉箱子。
backward-tip-hop = 逆推：把箱子拉到虚影上。第一次拉动前，搬运工可以跳过任何障碍。
backward-tip = 逆推：把箱子拉到虚影上。
backward-pull = 拉住
backward-wrong-side = 箱子都回到了原位，但搬运工走不回起点。

## After a win

win-retry = 再试一次
win-replay = 回放
win-improve = 优化
win-solved = 过关！
win-next-shift = 下一班
win-finish = 完成
win-this-time = 本次
win-best-before = 此前最佳
win-with-help = 有求助
win-par = 标准
win-your-two-lines-met = 正推与逆推会合了！
win-a-new-best-in-both = 两项都创新纪录！
win-a-new-best-in-moves = 移动步数创新纪录！
win-a-new-best-in-pushes = 推动步数创新纪录！
win-pushes = { pushes }。
win-under-par = { pushes }，比标准还少！星级看推动步数。
win-right-on-par = { pushes }，正好达标。星级看推动步数。
win-over-par = { pushes }，比标准多 { $over } 推。星级看推动步数。
win-moves = { moves }。
win-moves-with-help = { moves }。求助后过关。
win-fewest-moves = { moves }，不可能更少了。
win-medal-offer = { moves }。用 { $fewest } 步过关可得奖牌。
win-streak =
    { $days ->
        [1] 连胜第 { $days } 天！
       *[other] 已连胜 { $days } 天！
    }
win-shift-over = 第 { $shift } 班：{ $stars }/{ $total } 星
look-choose = 选择形象
look-the-man = 搬运工
look-name = 形象 { $look }
improve-found-later = { $level }：找到更短的答案，可省 { $saving }。请在“答案”中查看
improve-nothing-later = { $level }：没有找到更短的答案
improve-looking-for-a-shorter-way = 正在寻找更短的答案
improve-wait = 最多需要 { $seconds } 秒，你不必等待。
improve-go-on = 继续
improve-fewest-moves = 没有移动步数更少的答案了。
improve-fewest-pushes = 没有推动步数更少的答案了。
improve-already-the-best = 已是最优
improve-no-gain = 没有改进
improve-nothing = 没有找到更短的答案。
improve-saves = 可省 { $saving }。
improve-kept = 它算作求助所得，你的答案仍会保留。
improve-a-shorter-way = 更短的答案
improve-improved = 优化后
improve-yours = 你的
pack-end-all-home = 箱子全部归位！
pack-end-all-solved = 你已通过“{ $pack }”的所有关卡。
pack-end-end-of-the-pack = 本集到此结束
pack-end-some-left = “{ $pack }”还有 { $levels } 关未过。
pack-end-play-again = 再玩一遍

## Solutions, lines, replays and sharing

cannot-copy = 无法复制：{ $cause }
download-saved = 已保存为 { $path }
download-failed = 无法写入 { $folder }：{ $cause }
copied =
    { $what ->
        [board] 已复制盘面
        [selection] 已复制选区
        [level] 已复制关卡
        [moves] 已复制步骤
        [result] 已复制成绩
        [link-without-site] 已复制链接，但其中还没有网站地址
       *[link] 已复制链接
    }
pasted-moves = 已粘贴 { $moves } 步
paste-no-text = 剪贴板中没有文本
paste-not-in-play = 步骤只能粘贴到正在玩的关卡中
paste-from-the-start = 从头开始
paste-question = 从头开始粘贴？
paste-question-text = 这些步骤适用于关卡开局，而不是当前局面。你自己的走法会保留。粘贴算作求助。
fair-paste = 粘贴这些步骤？
fair-watch = 观看答案？
fair-warning = 这算作求助，下次通过本关只能得空心星。之后再过一次，即可变为实心。
lines-on-the-board = 当前盘面
solution = 答案
lines-saved-game = 存档
lines-branch = 分支
lines-at-move = 第 { $number } 步处
lines-is-on-board = 当前盘面
lines-is-opposite = 切换方向后继续
lines-is-of-pack = 关卡自带
lines-is-pinned = 已收藏
lines-is-helped = 算作求助
lines-switch = 切换
lines-none = 每当你撤销后改变推法、重来或过关，原来的走法都会留在这里。游戏会保留最近的 { $limit } 条，以及你收藏的全部走法。
lines-name-this-line = 为走法命名
lines-name = 命名
lines-unpin = 取消收藏
lines-pin = 收藏
lines-delete-this-line = 删除这条走法？
lines-delete-this-line-text = { $line }：{ $score }。此操作无法撤销。
replay-there-are-no-moves-yet = 还没有任何步骤
replay-caption = 回放
replay-place = 第 { $number }/{ $total } 步
replay-shortcut = 这一段省下 { $saving }
replay-pace = 每秒 { $moves } 步
replay-pause = 暂停
replay-play = 播放
replay-play-on = 接着玩
replay-leave = 离开
replay-step-back = 退一步
replay-speed = 速度
replay-faster = 加快
replay-start = 开头
replay-end = 结尾
share-address-heading = 游戏的网站地址
share-site-address = 网站地址
share-address-note = 本游戏在网上的地址。不填的话，链接只能粘贴到游戏里打开。
share-challenge = 挑战好友
share-challenge-detail = 不显示步骤，看谁能超过你的 { $score }
share-link-with-your-solution = 带答案的链接
share-link-to-the-level = 关卡链接
share-link-to-the-level-detail = 链接中含有盘面
share-solve-first = 请先过关
share-plays = 回放你的 { $score }
share-export-the-pack-detail = 存为文件，附带你的答案和走法
share-not-set = 未设置
share-no-link = 无法生成链接：{ $cause }
solutions-moves-so-far = 已走的步骤
solutions-the-solvers-line = 求解器的走法
solutions-paste-detail = 从这里接着走剪贴板中的步骤，或把其中的关卡加入关卡集
solutions-copy-the-board = 复制盘面
solutions-copy-the-board-detail = 当前的局面
solutions-copy-the-level-detail = 开局状态，附带标题和备注
solutions-clear-this-level = 清除本关进度？
solutions-clear-this-level-text = 本关的最佳成绩、当前尝试和所有走法都将删除。此操作无法撤销。
solutions-clear = 清除
solutions-clear-your-progress = 清除进度
solutions-clear-your-progress-detail = 仅限本关
solutions-cleared = 已清除本关进度
solutions-your-best-by-moves = 你的最佳移动
solutions-your-best-by-pushes = 你的最佳推动
solutions-with-help-by-moves = 最佳移动（有求助）
solutions-with-help-by-pushes = 最佳推动（有求助）
solutions-improve-your-moves = 优化移动步数
solutions-improve-your-pushes = 优化推动步数
solutions-improve-detail = 寻找更短的答案，你的答案仍会保留
solutions-of-pack = 关卡自带：{ $title }
solutions-imported = 导入：{ $title }
solutions-from-another-pack = 来自其他关卡集
solutions-the-solvers-par = 求解器的标准答案

## Challenges

challenge-heading = 好友向你发起挑战
challenge-rules = 推动步数少者获胜，相同则比移动步数。
challenge-mark = 好友 { $count }
challenge-helped-mark = 好友 { $count }，有求助
challenge-you = 你
challenge-you-helped = 你（有求助）
challenge-friend = 好友
challenge-friend-helped = 好友（有求助）
challenge-result = { $name }：{ $score }
challenge-won-on-pushes = 推动更少，你赢了！
challenge-won-on-moves = 移动更少，你赢了！
challenge-lost-on-pushes = 好友以更少的推动获胜
challenge-lost-on-moves = 好友以更少的移动获胜
challenge-tied = 不分胜负！
challenge-side-by-side = 对比观看
challenge-answer = 回敬
challenge-again = 再来

## LetsLogic

site-name = LetsLogic
site-detail = 数千个关卡，还有排行榜
site-about = 玩家们在 letslogic.com 分享关卡、比较答案。账号可免费注册，密钥在 Member Preferences 页面中。输入密钥之前，游戏不会连接任何网站。
site-paste-key = 粘贴密钥
site-paste-key-detail = 从剪贴板粘贴
site-type-key = 输入密钥
site-type-key-detail = 密钥不是你的密码
site-key = 你的密钥
site-key-detail = 只存在本设备上，不会写入备份
site-key-from-environment = 来自 LETSLOGIC_KEY
site-change-key = 更换密钥
site-forget-key = 删除密钥
site-collections = 在线关卡集
site-collections-detail = 加入你的关卡集，离线也能玩
site-collections-count = { $collections } 个关卡集
site-asking = 正在连接 LetsLogic…
site-no-list = 未能获取列表
site-try-again = 重试
site-search = 标题或作者
site-add = 添加
site-fetching = 正在获取…
site-no-levels = “{ $pack }”中没有关卡
site-left-out =
    { $levels ->
        [1] 已略过一关：{ $cause }
       *[other] 已略过 { $levels } 关。其中第一个：{ $cause }
    }
site-map-length = 关卡 { $id } 的盘面长度为 { $length }，而不是 { $width } x { $height }
site-map-digit = 关卡 { $id } 的盘面含有数字 0 到 7 以外的字符
site-map-size = 关卡 { $id } 的盘面为空，或大于 { $limit } x { $limit }
site-send = 提交最佳答案
site-send-note = 只提交未经求助的答案，且不会重复提交。
site-nothing-waits = 没有待提交的答案
site-waiting = { $solutions } 个答案待提交
site-sending-left = 正在提交，还剩 { $solutions } 个
site-sending = 正在提交到 LetsLogic…
site-sent =
    { $solutions ->
        [0] 没有提交任何答案
       *[other] 已提交 { $solutions } 个答案
    }
site-send-after-win = 过关后自动提交
site-send-after-win-detail = 连同待提交的答案
site-ranks = LetsLogic：移动第 { $moves } 名，推动第 { $pushes } 名
site-rank-by-moves = LetsLogic：移动第 { $rank } 名
site-rank-by-pushes = LetsLogic：推动第 { $rank } 名
site-refused-level = LetsLogic 拒绝了关卡 { $id }：{ $words }
site-bests-wait = { $trouble }你的最佳答案将留待以后提交。
site-not-a-key = 这不是 LetsLogic 密钥。密钥是一串连续的字母和数字。
site-wrong-key = LetsLogic 不接受你的密钥。
site-unsafe-address = LetsLogic 的地址必须以 https:// 或 http://localhost 开头。
site-proxied = 代理会看到你的密钥。请把 localhost 加入 NO_PROXY。
site-unreachable = 无法连接 LetsLogic。
site-timed-out = LetsLogic 在 { $seconds } 秒内没有响应。
site-locked = LetsLogic 正忙。
site-too-large = LetsLogic 的响应超过 { $limit } MiB。
site-empty = LetsLogic 的响应为空（状态码 { $status }）。
site-web-page = LetsLogic 返回了网页而不是数据（状态码 { $status }）。
site-unreadable = 无法读取 LetsLogic 的响应（状态码 { $status }）。
site-says = LetsLogic 回复：{ $words }

## Daily and endless

daily-to-come = 尚未开放
daily-is-solved = 已过关
daily-step = 第 { $step }/7 级
daily-step-note = 本周 7 级中的第 { $step } 级
daily-streak = 连胜
daily-earlier = 上个月
daily-later = 下个月
daily-making = 正在根据日期生成关卡。临近周末的关卡需要几秒钟。
daily-result = { $score }（标准 { $par }）
daily-helped-result = { $score }（标准 { $par }），有求助
daily-helped-score = { $score }，有求助
daily-share-heading = 推箱子，{ $day }
daily-in-a-row = 连胜 { $days } 天
difficulty-name =
    { $difficulty ->
        [1] 入门
        [2] 简单
        [3] 进阶
        [4] 困难
       *[5] 极难
    }
endless-crates =
    { $difficulty ->
        [1] 两三个箱子
        [2] 三个箱子
        [3] 四个箱子
        [4] 四五个箱子
       *[5] 五六个箱子
    }
endless-solved =
    { $crates }
    已过 { $levels } 关
endless-choose-a-difficulty = 选择难度
endless-making-a-level = 正在生成关卡
endless-making-note = 后面的关卡会在你玩的同时生成。
endless-name = { endless-goods }{ endless-place }
endless-goods =
    { $goods ->
        [0] 松香
        [1] 铁锚
        [2] 苹果
        [3] 大麦
        [4] 饼干
        [5] 纽扣
        [6] 红烛
        [7] 雪松
        [8] 肉桂
        [9] 青草
        [10] 可可
        [11] 红铜
        [12] 棉花
        [13] 羽毛
        [14] 生姜
        [15] 蜂蜜
        [16] 蓝布
        [17] 灯笼
        [18] 柠檬
        [19] 亚麻
        [20] 云石
        [21] 丁香
        [22] 白纸
        [23] 花椒
        [24] 青梅
        [25] 丝带
        [26] 红花
        [27] 海盐
        [28] 白银
        [29] 顶针
        [30] 丝绒
       *[31] 核桃
    }
endless-place =
    { $place ->
        [0] 小巷
        [1] 长廊
        [2] 阁楼
        [3] 谷仓
        [4] 湾
        [5] 地窖
        [6] 街角
        [7] 庭院
        [8] 路口
        [9] 货站
        [10] 船坞
        [11] 会馆
        [12] 渡口
        [13] 胡同
        [14] 小楼
        [15] 夹道
        [16] 老街
        [17] 小屋
        [18] 码头
       *[19] 大院
    }

## Packs and their levels

solutions-claimed = 已归你所有：{ $levels } 关的答案和 { $games } 个存档
import-not-kept = 关卡集可以玩，但无法保存：{ $cause }
import-added = 已添加关卡集“{ $pack }”，共 { $levels } 关
import-known = 关卡集“{ $pack }”已经添加过了
import-gained = 关卡集“{ $pack }”已经添加过了，本次新增了 { $levels } 关的答案
import-unplayable = { $levels } 关无法游玩；{ $problem }
import-left-out = 已略过 { $files } 个文件；{ $cause }
link-day-to-come = { $day }的题目尚未开放
link-challenge-unfinished = 其中挑战的步骤无法过关
link-replay-unfinished = 其中的回放无法过关
played-elsewhere = 本关在另一个窗口中有了新进度
cannot-continue = 无法继续上次的关卡集：{ $cause }
cannot-open-pack = 无法打开关卡集：{ $cause }
link-damaged = 链接已损坏：{ $cause }
not-reloaded = 未重新加载。{ $cause }
reloaded = 已重新加载关卡
files-path = 文件或文件夹的路径
files-type-a-path = 输入路径
files-up-one-folder = 上一级文件夹
open = 打开
files-cannot-open = 无法打开 { $folder }：{ $cause }
add-a-pack = 添加关卡集
files-up = 上一级
files-home = 主文件夹
files-add-and-play = 添加并开始
files-add-as-one-pack = 合为一集添加
kilobytes = { $size } kB
megabytes = { $whole }.{ $tenths } MB
find-all-levels = 所有关卡
find-unsolved = 未过关
find-show = 显示
find-prompt = 编号、标题或作者
find-type = 输入
levels-no-such-number = 这里没有第 { $number } 关
levels-campaign = 主线关卡
find = 查找
loading = 加载中…
levels-pack-gone = 这个关卡集已不存在。
levels-pack-of-all = 关卡集 { $number }/{ $total }
levels-page-of-all = 第 { $number }/{ $total } 页
levels-page-up = 上一页
levels-page-down = 下一页
levels-prev-pack = 上一集
levels-prev-world = 上个世界
levels-medal = { moves }可得奖牌
levels-short-ranks = #{ $moves } / #{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = 观看最佳
levels-watch-solution = 观看答案
levels-best-with-help = 有求助 { $score }
levels-solved-with-help = 求助后过关
ownership-are-these-solutions-yours = 这些答案是你的吗？
ownership-text = 如果是，它们会记为你的最佳成绩和走法。如果不是，则仅供观看，并用来确定标准步数。
ownership-they-are-mine = 是我的
ownership-not-mine = 不是我的
ownership-found = “{ $pack }”中有 { $levels } 关带有答案或存档。
packs-endless-detail = 新关卡源源不断，共五种难度
packs-from-file = 来自关卡文件或 zip
packs-from-file-or-folder = 来自关卡文件、zip 或文件夹
packs-drop-or-paste = 也可以把文件拖进窗口，或粘贴关卡。
packs-paste = 也可以粘贴关卡。
packs-removed-packs = 已移除的关卡集
packs-removed-packs-detail = 可以还原，也可以永久删除
packs-count = { $packs } 个关卡集
packs-in-your-library = 在你的关卡库中
packs-installed-on-this-system = 已安装在本系统中
packs-from-a-link = 来自链接
packs-from-outside-your-library = 来自关卡库之外
packs-comes-with-the-game = 游戏自带
packs-unreadable = 无法读取
packs-unread-note = 打开时才会读取，在此之前查找不到其中的关卡。
packs-export = 导出
ownership-of-pack = 这个关卡集带有答案或存档。
packs-its-solutions-are-mine = 其中的答案是我的
packs-remove-this-pack = 移除这个关卡集？
packs-remove-this-pack-text = “{ $pack }”将移至“已移除的关卡集”。你的答案会保留。
packs-none-removed = 这里是空的。
packs-delete-this-pack = 删除这个关卡集？
packs-delete-this-pack-text = “{ $pack }”将永久删除。你的答案会保留。
packs-bring-back = 还原
packs-delete-for-good = 永久删除

## Settings

theme-bad-atlas = { $name } 必须是正方形的 8 位彩色 PNG，边长为 { $unit } 的倍数，且不超过 { $limit }
theme-unusable = 无法使用主题“{ $theme }”：{ $cause }
controls-reset-the-controls = 重置按键？
controls-reset-the-controls-text = 所有按键和按钮都将恢复默认。
reset = 重置
controls-note = Esc 和 Start 始终可以打开菜单。方向键、十字键、Enter 和 Esc 始终可以操作菜单。
controls = 按键
controls-reset-all = 全部重置
controls-press-now = 请按下新的按键、手柄按钮或鼠标按钮。
controls-reserved = 该键须留给“{ $action }”
controls-already-in-use = 已被占用
controls-already-in-use-text = 该键已用于“{ $other }”。要与“{ $wanted }”互换吗？
controls-exchange = 互换
settings-automatic = 自动
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = 重置设置？
settings-reset-the-settings-text = 你的按键和进度保持不变。
settings-controls-note = 为每项操作指定按键和按钮。
language = 语言
language-automatic = 自动
language-automatic-note = 跟随系统或浏览器的语言。
language-in-use = 使用中
language-failed = 无法下载{ $language }，请检查网络连接
theme = 主题
settings-theme-note = 选择盘面的外观，或使用自己的皮肤。
settings-text-size = 文字大小
settings-text-size-note = 文字最多放大到窗口容得下为止。
settings-animation-speed = 动画速度
settings-animation-speed-note = 无论速度快慢，移动都不必等待动画。
settings-reduced-motion = 减少动态效果
settings-reduced-motion-note = 关闭粒子、弹跳和过渡效果。
settings-mark-stuck-crates = 标记卡死的箱子
settings-mark-stuck-crates-note = 再也无法归位的箱子会显示警告标记。
settings-warn-of-lost-positions = 死锁警告
settings-warn-of-lost-positions-note = 每次推动后快速搜索，查找不易发现的死锁。
settings-shade-dead-squares = 用阴影标出死格
settings-effects-volume = 音效音量
settings-music-volume = 音乐音量
settings-mute = 静音
settings-full-screen = 全屏
settings-rumble = 震动
settings-repeat-delay = 连发延迟
settings-repeat-delay-note = 按住方向多久后开始连续移动。
settings-repeat-every = 连发间隔
settings-repeat-every-note = 按住方向时每一步的间隔，越小越快。
settings-stick-dead-zone = 摇杆死区
settings-stick-dead-zone-note = 摇杆要推多远，搬运工才会移动。
settings-swap-confirm-and-back = 互换确认与返回
settings-swap-confirm-and-back-note = 适用于手柄的菜单操作。
settings-button-pictures = 按钮图标
settings-button-pictures-note = 显示哪种手柄的按钮图标。
settings-backup-note = 把全部数据带到另一台电脑或另一个浏览器。
settings-reset-to-defaults = 恢复默认设置
settings-changes-apply-at-once = 更改立即生效
per-cent = { $value }%
milliseconds = { $value } 毫秒
theme-of-pack = 自动
theme-note = “高对比度”的图形最清楚。
theme-add-a-skin-note = PNG 或 BMP 图片，布局与 YASC 和 JSoko 的相同。
theme-remove-this-skin = 移除此皮肤
theme-remove-question = 移除此皮肤？
theme-remove-question-text = 将删除“{ $skin }”在游戏中的副本。
theme-grid = 网格
theme-grid-size = { $columns } x { $rows } 格
theme-grid-note = 如果图块显示不对，请换一种切分方式。
theme-skin-not-kept = 无法保存皮肤：{ $cause }
theme-skin-added = 已添加皮肤“{ $skin }”
theme-skin-added-with-grids = 已添加皮肤“{ $skin }”。如果显示不对，可在“设置 > 主题”中更换网格

## What a key or a button can do

action-in-menus = 菜单：{ $action }
action-in-editor = 编辑器：{ $action }
action-up = 向上移动
action-down = 向下移动
action-left = 向左移动
action-right = 向右移动
action-undo = 撤销
action-redo = 重做
action-undo-push = 撤销推动
action-redo-push = 重做推动
action-line-start = 跳到走法开头
action-line-end = 跳到走法结尾
action-restart = 重来
action-hint = 提示
action-previous-level = 上一关
action-next-level = 下一关
action-next-unsolved = 下个未过关卡
action-menu = 菜单
action-cursor = 光标
action-lines = 走法
action-timeline = 时间轴
action-turn-round = 切换正推与逆推
action-let-go = 逆推：松开
action-zoom-in = 放大
action-zoom-out = 缩小
action-zoom-step = 切换缩放级别
action-copy = 复制盘面
action-paste = 粘贴关卡或步骤
action-mute = 静音
action-full-screen = 全屏
action-say-place = 朗读当前位置
action-say-row = 朗读本行
action-say-column = 朗读本列
action-say-crates = 朗读箱子和空目标点
action-next-crate = 下个箱子
action-say-pushes = 朗读箱子的可推方向
action-say-screen = 朗读画面和按键
action-confirm = 确认
action-back = 返回
action-extra = 次要操作
action-find = 查找
action-previous = 上一个
action-next = 下一个
action-page-up = 上一页
action-page-down = 下一页
action-first = 第一项
action-last = 最后一项
action-draw = 绘制
action-erase = 擦除
action-previous-brush = 上个笔刷
action-next-brush = 下个笔刷
action-next-tool = 下个工具
action-wall-in = 给地板加围墙
action-test = 试玩
action-turn = 旋转
action-mirror = 左右翻转
action-select-all = 全选
action-cut = 剪切
action-save = 保存
action-next-row = 下一行
action-backspace = 向左擦除

## Keys

key-right-click = 鼠标右键
key-middle-click = 鼠标中键
key-mouse = 鼠标键 { $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = 退格
key-enter = Enter
key-space = 空格
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = 小键盘 { $key }
key-arrow = { $direction }方向键
pad-direction = 十字键{ $direction }
pad-cross = 叉号键
pad-circle = 圆圈键
pad-square = 方块键
pad-triangle = 三角键
pad-plus = 加号键
pad-minus = 减号键
pad-start = Start 键
pad-select = Select 键

## Saves and backups

trouble-and-more = { $trouble }（另有 { $more } 项）
backup-failed = 未能备份：{ $cause }
restore-failed = 未恢复任何内容：{ $cause }
restore-partial = 只恢复了一部分：{ $cause }
restored = 已恢复 { $levels } 个关卡和 { $packs } 个关卡集
not-saving = 进度无法保存：{ $cause }
backup-save-a-backup = 保存备份
backup-save-a-backup-detail = 一个 zip，存到下载文件夹
backup-save-a-backup-note = 包含你的最佳成绩、当前尝试、关卡集、主题和设置。
backup-restore-a-backup-detail = 可来自任何电脑或浏览器
backup-joins = 备份会与现有数据合并，两边都不会丢失内容。
backup-in-frame = 游戏正内嵌在其他网站中，有些浏览器会在退出时清除这里的存档。
backup-open-the-games-own-site = 打开游戏自己的网站
backup-open-the-games-own-site-detail = 请先保存备份，再到那里恢复
backup-in-safari = 七天未访问的网站，Safari 会清除其存档，应用则不受影响。请保存备份，把游戏添加到主屏幕或程序坞，再在那里恢复备份。
backup-restore-this-backup = 恢复这个备份？
quit-without-saving = 不保存就退出？
quit-without-saving-text = 最新的进度将会丢失：{ $cause }
quit-anyway = 仍然退出
storage-in-frame = 在内嵌页面中，浏览器可能会清除存档。详见“设置 > 备份”
storage-in-safari = 七天未访问，Safari 就会清除存档。保留方法见“设置 > 备份”
storage-needs-consent = 浏览器将询问存储权限。请允许，以免进度被清除

## The editor

editor-trim-needs-solution = 有了答案才知道哪些是多余的，但目前还没有
editor-trimming = 精简中…
editor-everything-here-is-needed = 没有多余的部分
editor-trimmed-what-was-not-needed = 已去掉多余的部分
trimmed-floor = 已去掉 { $squares } 格地板
trimmed-floor-and-crates = 已去掉 { $squares } 格地板和 { $crates } 个箱子
editor-no-open-floor = 没有需要加围墙的地板
editor-there-is-nothing-to-copy = 没有可复制的内容
editor-pasted-as-draft = 已粘贴为新草稿。之前的盘面在“我的关卡”中
editor-largest-board = 盘面最大为 { $side } x { $side } 格
editor-stays-draft = { $flaw }，所以暂时仍是草稿
editor-pack-unchanged = 关卡集未能更改：{ $cause }
editor-saved = 已保存为“{ $pack }”的第 { $number } 关
editor-removed = 已移到草稿中，再次保存即可放回
editor-this-is-no-level-yet = 这还不是完整的关卡
editor-nothing-to-watch = 没有可观看的答案
trial-new-par = 过关：{ $score }。已记为新标准
trial-solved = 过关：{ $score }
verdict-twin = 与“{ $pack }”第 { $number } 关重复
symmetry-off = 关
symmetry-left-and-right = 左右对称
symmetry-top-and-bottom = 上下对称
symmetry-four-ways = 四向对称
symmetry-half-turn = 中心对称
editor-copy-note = 复制为文本，去掉四周的空白。
editor-cut = 剪切
editor-paste-note = 完整的关卡会替换盘面，局部则粘贴到光标处。
editor-turn = 旋转
editor-turn-note = 顺时针转 90 度。
editor-mirror = 左右翻转
editor-mirror-note = 左边与右边对调。
editor-flip = 上下翻转
editor-flip-note = 上边与下边对调。
editor-select-nothing = 取消选择
editor-select-all = 全选
editor-symmetry = 对称
editor-symmetry-note = 每一笔都以现有图形的中心为准，对称绘制。
editor-wall-in-the-floor = 给地板加围墙
editor-clear-the-board = 清空盘面
editor-clear-the-board-note = 撤销即可找回。
editor-selection = 选区
editor-board = 盘面
editor-level-title = 标题
editor-author = 作者
editor-notes = 备注
editor-notes-note = 以“Tip:”开头的备注会显示在盘面下方。“ | ”表示换行。
editor-save-in-another-pack = 保存到其他关卡集
editor-save-in-another-pack-detail = 选已有的，或新建一个
editor-copy-a-link = 复制链接
editor-copy-a-link-detail = 链接中含有盘面
editor-copy-as-text = 复制为文本
editor-copy-as-text-detail = 附带标题、作者和备注
editor-name-and-share = 命名与分享
editor-title-of-the-new-pack = 新关卡集的标题
editor-a-new-pack = 新建关卡集
editor-save-in = 保存到
editor-make-it-harder = 提高难度
editor-harder-searching = 正在用各种方式把箱子拉离目标点
editor-harder-none = 没有找到绕路更多的开局。试试移动一块墙或一个目标点。
editor-pushes-at-most = 至多 { $pushes } 推
editor-detour = 绕路 { $pushes }
editor-detour-note = 绕路是指：与每个箱子单独推到位相比，多出的推动步数。
editor-draw = 绘制
editor-draw-detail = 选好笔刷和工具后拖动，盘面会随之扩大
editor-make-a-room = 画一个房间
editor-make-a-room-detail = 画一圈墙，或先画地板再选“加围墙”
editor-move-a-piece = 移动箱子、目标点或搬运工
editor-move-a-piece-detail = 用对应的笔刷拖动，点一下则会移除
editor-move-a-part = 移动部分盘面
editor-move-a-part-detail = 用最后一个工具选中，然后拖动
editor-keep-your-work = 保存作品
editor-keep-your-work-detail = 草稿会自动保留。“保存”会把关卡放入你的关卡集
editor-get-help = 获取帮助
editor-get-help-detail = 求解器会检查每次改动，更多功能见菜单
editor-draw-a-stroke = 画一笔
editor-draw-a-stroke-detail = 按住按钮并移动。画形状时，在两端各按一下
editor-type-a-board = 用键盘输入盘面
editor-type-a-board-detail = # 墙，$ 箱子，. 目标点，@ 搬运工，* 和 + 表示在目标点上，Enter 换行
editor-choose-a-brush = 选择笔刷
editor-choose-a-brush-detail = 1 到 6
editor-select-detail = Shift 加方向键
editor-editor = 编辑器
editor-my-levels = 我的关卡
editor-how-to-edit = 编辑说明
editor-solver = 求解器
editor-save = 保存
editor-new-level = 新建关卡
editor-drafts = 草稿
editor-no-solution-known = 暂无已知答案
drafts-count = { $drafts } 份草稿
editor-no-drafts = 你画的内容都会留在这里，直到保存进关卡集。
editor-delete-this-draft = 删除这份草稿？
editor-delete-this-draft-text = “{ $draft }”将永久删除。
crates-count = { $crates } 个箱子
editor-title-of-the-pack = 关卡集标题
editor-move-earlier = 前移
editor-move-later = 后移
editor-duplicate = 创建副本
editor-rename-the-pack = 重命名关卡集
editor-untitled = 未命名
editor-saved-level = 第 { $number } 关
editor-changed-level = 第 { $number } 关，已修改
editor-draft = 草稿
editor-goals = 目标点
verdict-blank = 先画些地板或墙吧
verdict-unknown = 暂无结果。可以自己试解，或让求解器多想一会儿
verdict-unsolvable = 无解
verdict-fewest = { $pushes } 推可解，已是最少
verdict-solvable = { $pushes } 推可解，也许还能更少
verdict-difficulty = 难度 { $difficulty }
verdict-least-difficulty = 难度至少为 { $difficulty }
verdict-and-then = { $first }。{ $second }
editor-wall = 墙
editor-floor = 地板
editor-crate = 箱子
editor-goal = 目标点
editor-man = 搬运工
editor-eraser = 橡皮
editor-pen = 画笔
editor-line = 直线
editor-rectangle = 矩形
editor-move = 移动
editor-erase = 擦除
editor-brush = 笔刷
editor-tool = 工具
editor-wall-in = 加围墙
editor-test = 试玩
editor-watch-the-solution = 观看答案
editor-trim = 精简
editor-trim-note = 去掉答案用不到的地板、墙和箱子。
editor-make-it-harder-note = 保留墙和目标点，给出绕路更多的开局。
editor-show-dead-squares = 显示死格
editor-show-what-is-unused = 显示未用部分
editor-show-what-is-unused-note = 把答案没有碰到的地板和箱子调暗。
editor-think-longer = 多想一会儿
editor-think-longer-note = 用两倍的时间重新搜索。
editor-edit-this-level = 编辑本关
editor-edit-this-position = 编辑当前局面

## Widgets and dialogs

typing-key = 输入
typing-shift = 大小写
typing-left = 左移
typing-right = 右移
text-too-long = 文本不能超过 { $limit } 字节
tally = 已过 { $solved }/{ $levels } 关
widget-scroll = 滚动
map-you-are-here = 你在“{ $world }”
widget-on = 开
widget-off = 关

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }。
heard-list = { $first }，{ $second }
heard-and-more = { $list }，另有 { $more } 个
heard-labelled = { $label }：{ $value }
heard-place-in-list = 第 { $number } 项，共 { $total } 项
heard-stars = { $stars } 星，共 { $total } 星
heard-hollow-stars = { $stars }，有求助
heard-medal = 有奖牌
heard-today = 今天
heard-unbound = 未设按键
heard-field = { $name }，文本框
heard-empty = 空白
heard-wall = 墙
heard-floor = 地板
heard-goal = 目标点
heard-crate = 箱子
heard-stored-crate = 已归位的箱子
heard-you = 你
heard-you-on-goal = 你在目标点上
heard-outside = 墙外
heard-beside = { $direction }边{ $thing }
heard-open-floor = 四周都是地板
heard-in-the-distance = 向{ $direction } { $squares } 格地板，然后是{ $thing }
heard-size = { $rows } 行 { $columns } 列
heard-stored = 已归位 { $stored } 个，共 { $total } 个
heard-you-are-at = 你在{ $square }
heard-cursor-at = { $thing }，{ $square }
heard-stepped = { $direction }
heard-on-a-goal = 你在目标点上
heard-pushed = 向{ $direction }推
heard-pulled = 向{ $direction }拉
heard-onto-goal = 箱子归位
heard-off-goal = 箱子离开目标点
heard-beyond = 箱子前方：{ $thing }
heard-blocked = 向{ $direction }不通：{ $cause }
heard-undone = 已撤销
heard-at-the-start = 回到开局
heard-row = 第 { $number } 行，从第 { $first } 列起：{ $things }
heard-column = 第 { $number } 列，从第 { $first } 行起：{ $things }
heard-run = { $count } 格{ $thing }
heard-crates-at = 箱子：{ $squares }
heard-stored-crates-at = 已归位：{ $squares }
heard-goals-at = 空目标点：{ $squares }
heard-squares = { $first }；{ $second }
heard-can-push = 可推方向：{ $directions }
heard-can-pull = 可拉方向：{ $directions }
heard-cannot-move = 现在动不了它
heard-no-crate-here = 这里和你身旁都没有箱子
heard-picked = 已选中箱子。移到目的地后确认
heard-no-way = 无法到达
heard-in-reach = 可到达
heard-marked = 已标记：{ $squares }
heard-route = 这样移动{ $square }的箱子：{ $directions }
heard-ask-for-keys = 按 { $key } 朗读画面和按键
heard-ask-the-cursor = 按 { $key } 打开光标，探索盘面

## In a browser

browser-refuses-copy =
    { $what ->
        [board] 浏览器不允许游戏复制盘面。请从这里复制：
        [selection] 浏览器不允许游戏复制选区。请从这里复制：
        [level] 浏览器不允许游戏复制关卡。请从这里复制：
        [moves] 浏览器不允许游戏复制步骤。请从这里复制：
        [result] 浏览器不允许游戏复制成绩。请从这里复制：
       *[link] 浏览器不允许游戏复制链接。请从这里复制：
    }
browser-downloading = 正在下载 { $name }
browser-large-file = { $name }：文件超过 { $limit } MiB
browser-unreadable-file = 无法读取 { $name }。如果是文件夹，请先压缩为 zip
browser-refuses-picker = 此浏览器只有在点击、触屏或按键之后才能打开文件
browser-refuses-paste = 浏览器不允许游戏读取剪贴板。仍可用 Ctrl+V 粘贴
browser-refuses-tab = 浏览器没有打开新标签页。游戏地址是 { $address }
browser-storage-full = 进度无法保存：浏览器的存储空间已满。请在“关卡集”中移除一个，并永久删除
browser-storage-forbidden = 进度无法保存：浏览器不允许。“设置 > 备份”仍然可用

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = 绘制关卡
job-search-harder-starts = 搜索更难的开局
job-search-what-is-not-needed = 搜索多余的部分
job-loading-your-drafts = 加载草稿
job-changing-your-pack = 更改关卡集
job-looking-for-a-twin = 查找重复关卡
job-search-verdict = 判断是否有解
job-hint = 提示
job-search-hint = 搜索提示
job-search-shorter-way = 搜索更短的答案
job-looking-for-a-par = 查找标准步数
job-search-par = 搜索标准步数
job-search-fewest-moves = 搜索最少移动步数
job-finding-the-dead-squares = 查找死格
job-search-loss = 搜索死锁
job-finding-the-way = 寻找路线
job-search-daily-level = 生成每日一题
job-search-new-level = 生成新关卡
job-writing-the-pack = 写入关卡集
job-storing-the-solutions = 保存答案
job-adding-the-pack = 添加关卡集
job-finding-the-pack = 定位关卡集
job-looking-for-packs = 查找关卡集
job-reading-the-pack = 读取关卡集
job-changing-your-library = 更改关卡库
job-opening-the-sound-device = 打开声音设备
job-writing-the-file = 写入文件
job-reading-the-keyboards-layout = 读取键盘布局
job-failed = { $job }时出错。你可以继续玩
job-making-the-backup = 创建备份
job-restoring-the-backup = 恢复备份
job-loading-your-progress = 加载进度
job-key = 保存 LetsLogic 密钥
job-saving = 保存
job-listing-the-folder = 列出文件夹内容
job-listing-the-lines = 列出走法
job-comparing-the-solutions = 比较答案
job-removing-the-skin = 移除皮肤
job-adding-the-skin = 添加皮肤

## What is wrong with a board or with moves. Those in lower case end another message

square = 第 { $row } 行第 { $column } 列
direction-left = 左
direction-up = 上
direction-right = 右
direction-down = 下
board-no-man = 没有搬运工
board-several-men = 有 { $men } 个搬运工，但只能有一个
board-no-crate = 没有搬运工能够到的箱子
board-too-few-goals = 箱子（{ $crates }）比目标点（{ $goals }）多
board-gap = 墙在{ $square }有缺口
board-too-large = 盘面过大：上限为 { $side } x { $side } 格
board-unknown-symbol = { $square }有未知符号 { $symbol }
board-of-other-game = 这是 { $game } 关卡，而本游戏只支持推箱子
board-ambiguous-tab = 无法确定第 { $row } 行的制表符代表几格，请换成空格
board-ambiguous-alphabet = 未知的符号体系：B 应表示目标点上的箱子，这里却像是普通箱子，请改用 $
board-bad-repeats = 盘面中，{ $cause }
board-bad-solution = 答案中，{ $cause }
board-too-many-solutions = 答案过多：每关上限为 { $limit } 个
problem-in-file = 第 { $number } 关，{ $file } 第 { $line } 行：{ $cause }
problem = 第 { $number } 关，第 { $line } 行：{ $cause }
flaw-no-man = 还没有搬运工
flaw-several-men = 有 { $men } 个搬运工
flaw-no-crate = 还没有箱子
flaw-no-crate-in-reach = 搬运工够不到任何箱子
flaw-spare-crates = 箱子比目标点多 { $crates } 个
flaw-man-outside = 搬运工在墙外
flaw-one-gap = 墙上有缺口
flaw-not-walled-in = 地板没有被墙围住
lurd-not-a-move = 第 { $place } 个字符（{ $symbol }）不是步骤；步骤只能是 l、u、r、d
lurd-stray-count = 重复次数为零，或没有可重复的内容
lurd-unbalanced = 括号不配对
lurd-count-too-large = 重复次数过大：上限为 { $limit }
lurd-too-deep = 括号嵌套过深：上限为 { $limit } 层
lurd-too-long = 步数过多：上限为 { $limit }
illegal-move = 第 { $number } 步（向{ $direction }）走不通：{ $cause }
blocked-by-wall = 有墙挡路
blocked-crate-against-wall = 箱子顶着墙
blocked-crate-against-crate = 箱子顶着另一个箱子
pulls-spare-goals = 有多余目标点的关卡无法逆推
pulls-bad-landing = 跳跃没有落在空地板上
pulls-late-jump = 开始拉动后不能再跳跃
pulls-blocked = 有墙或箱子挡路
pulls-no-crate = 没有可拉的箱子

## Why a file cannot be read. These end another message

pack-gone = 文件已不存在
pack-unread = 未能读取
system-not-found = 找不到该项目
system-permission-denied = 没有权限
system-already-exists = 该项目已存在
system-not-a-folder = 不是文件夹
system-is-a-folder = 这是文件夹
system-read-only = 文件系统或存储设备为只读
system-full = 存储空间不足
system-quota = 超出配额
system-too-large = 文件过大
system-bad-name = 文件名无效
file-missing = 没有这个文件或文件夹
file-unreadable = 无法读取：{ $cause }
file-empty = 文件为空
file-binary = 这是二进制文件，不是关卡文件
file-no-level = 没有找到关卡
file-too-large = 文件过大：单个文件上限为 { $limit } MiB
file-too-large-unpacked = 解压后过大：上限为 { $limit } MiB
file-too-many-levels = 关卡过多：每个关卡集上限为 { $limit } 关
file-too-many-files = 文件过多：每个 zip 或文件夹上限为 { $limit } 个
file-too-many-symbols = 展开重复内容后过大：每个关卡集的格数与步数合计上限为 { $limit }
file-not-slc = 是 XML，但不是 SLC 关卡集
file-broken-xml = 第 { $line } 行：XML 有误：{ $cause }
file-xml-too-deep = XML 嵌套过深：上限为 { $limit } 层
file-broken-zip = 无法读取 zip：{ $cause }
file-broken-gzip = 无法读取 gzip 文件：{ $cause }
file-broken-link = 链接已损坏：{ $cause }
file-folders-too-deep = 文件夹嵌套过深：上限为 { $limit } 层
broken-bad-tag = 标签格式有误，或首尾不配对
broken-cut-off = 文件意外结束
broken-damaged = 已损坏或不完整
broken-gzip-too-deep = 嵌套过深
broken-password = 需要密码
broken-tar = 其中含有 tar 包，请先解压
broken-unknown-compression = 不支持这种压缩方式，请先解压
broken-zips-too-deep = zip 嵌套过深
error-in-file = { $file }：{ $cause }
link-no-level = 没有以 `#level=` 开头
link-too-long = 长度超过 { $limit } MiB
link-broken-escape = 在 `%` 之后中断，或含有多余的 `%`
link-broken-replay = 其中的回放不是有效步骤
link-broken-challenge = 无法读取其中的挑战
link-no-such-day = 应为有效日期，格式为 YYYY-MM-DD
skin-file-too-large = 文件过大：皮肤上限为 { $limit } MiB
skin-too-large = 图片过大（{ $width } x { $height }）：每边上限为 { $limit } 像素
skin-other-format = 皮肤必须是 PNG 或 BMP 图片
skin-damaged = 无法读取图片：{ $cause }
skin-no-grid = 这张图片不是皮肤：没有由地板、搬运工、箱子和墙组成的网格（至少 4 x 4 格）
nothing-playable = 没有可玩的关卡；{ $problem }

## Trouble with saves. These end another message

store-no-home = 没有可存放文件的主文件夹，请设置 HOME
store-cannot-write = 无法写入 { $path }：{ $cause }
store-cannot-read = 无法读取 { $path }：{ $cause }
store-damaged = 损坏的文件已另存为 { $path }；{ $damage }
store-unrepaired = { $path } 未能修复：{ $damage }
store-newer = { $path } 来自较新版本的游戏，未作改动
damage-fields = 无法读取 `{ $names }`
damage-line = 无法读取第 { $line } 行
damage-levels = 无法读取关卡
own-level-gone = 该关卡已不在关卡集中
backup-of-other-game = 这不是本游戏的备份
backup-damaged = 备份已损坏：{ $damage }
backup-newer = 备份来自较新版本的游戏
backup-too-large = 备份上限为 { $limit } MiB
backup-cut-off = 内容不完整，或索引已损坏
backup-broken-name = 名称 { $name } 不完整
backup-escaping-name = 名称 { $name } 指向所在文件夹之外
backup-not-unpacked = 无法解压 { $name }
backup-unreadable = 无法读取 { $name }
backup-missing-files = 应有 { $expected } 个文件，实有 { $found } 个
backup-damage-in-file = { $name } 中{ $damage }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = 把所有箱子推到目标点上。支持触屏、手柄、键盘和鼠标的推箱子游戏。
page-app-description = 把所有箱子推到目标点上。
page-loading = 加载中
page-no-javascript = 本游戏需要 JavaScript。
page-try-again = 重试
page-no-download = 无法下载游戏，请检查网络连接。
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。
page-no-webassembly = 本游戏需要支持 WebAssembly 的新版浏览器。
page-lost-graphics = 浏览器收回了游戏的图形资源。你的进度已保存。
page-crashed = 游戏因出错而停止。此前的进度已保存。
page-screen-reader = 使用屏幕阅读器游玩
page-screen-reader-hint = 如需语音朗读，请按 Shift+Tab 并选择“使用屏幕阅读器游玩”。

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = 初来乍到
world-about-first-steps = 十五个小关卡，每关学一招。
level-name-first-push = 第一推
level-tip-first-push = 朝箱子走就能推动它。每个箱子都要推到目标点上。
level-name-the-far-side = 另一边
level-tip-the-far-side = 只能推，不能拉。绕到箱子后面去。
level-name-turning = 转弯
level-tip-turning = 能走到箱子侧面，才能让它转弯。
level-name-mind-the-corner = 当心墙角
level-tip-mind-the-corner = 箱子进了墙角就再也动不了。随时可以撤销。
level-name-along-the-wall = 贴墙而行
level-tip-along-the-wall = 箱子贴上一面长墙，就只能沿着墙走。
level-name-side-by-side = 肩并肩
level-tip-side-by-side = 一次推不动两个箱子，先把它们分开。
level-name-back-of-the-bay = 仓库深处
level-tip-back-of-the-bay = 先填最深处的目标点。
level-name-the-long-way = 舍近求远
level-tip-the-long-way = 箱子堵住了门，就另找一条路进去。
level-name-overshoot = 推过头
level-tip-overshoot = 先把箱子往反方向推，直到你能绕到它后面。
level-name-not-yet = 时候未到
level-tip-not-yet = 已归位的箱子也可能要先离开目标点，过后再回来。
level-name-roundabout = 环岛
level-tip-roundabout = 绕柱子走一圈，就又到了箱子后面。
level-name-elbow-room = 留有余地
level-tip-elbow-room = 推之前，先看好下一步站在哪里。
level-name-lay-by = 靠边停车
level-tip-lay-by = 把一个箱子暂放在不挡路的地方，先处理另一个。
level-name-musical-chairs = 抢椅子
level-tip-musical-chairs = 任何箱子都可以放到任何目标点上。
level-name-end-of-shift = 收工
level-tip-end-of-shift = 倒过来想：哪一推必须留到最后？

world-name-windfall = 落果满园
world-about-windfall = 小小的园子里，先是两个箱子，然后是三个。
level-name-room-to-turn = 回旋余地
level-tip-room-to-turn = 腾出空间：把箱子推到你能绕到它后面的地方，哪怕离目标点更远。
level-name-round-the-tree = 绕树一圈
level-tip-round-the-tree = 沿环路可以绕到箱子后面。把箱子推到环路的出口。
level-name-there-and-back = 有去有回
level-tip-there-and-back = 这个箱子要两次经过原来的格子：先让路，再归位。
level-name-one-step-back = 以退为进
level-tip-one-step-back = 先腾出空间。有个箱子得先往反方向走，才能走上正路。
level-name-pips = 果核
level-name-garden-gate = 园门
level-name-bramble = 刺丛
level-name-wait-your-turn = 先来后到
level-tip-wait-your-turn = 暂放一个箱子：只推一格，等另一个让开再说。
level-name-round-the-hedge = 绕过树墙
level-name-potting-shed = 花房
level-name-two-in-a-row = 成双成对
level-tip-two-in-a-row = 要到目标点，往往得先朝反方向推。
level-name-trellis = 花架
level-name-short-ladder = 短梯
level-name-stepping-stones = 踏脚石
level-name-bottom-of-the-basket = 篮底
level-tip-bottom-of-the-basket = 先填里面。近处的目标点放了箱子，远处的就被堵住了。
level-name-the-stump = 老树根
level-name-well-cover = 井盖
level-name-wheelbarrow = 独轮车
level-name-scarecrow = 稻草人
level-name-molehill = 小土堆
level-name-hammock = 吊床
level-name-long-grass = 深草丛
level-name-picked-too-soon = 摘早了
level-tip-picked-too-soon = 把已归位的箱子推离目标点，另一个会来补位。
level-name-figure-of-eight = 绕八字
level-name-three-s-a-crowd = 三个和尚
level-name-crab-apple = 海棠果
level-name-beanpole = 豆架
level-name-picnic = 野餐
level-name-beehive = 蜂箱
level-name-cider-press = 榨果汁
level-name-garden-path = 曲径通幽
level-tip-garden-path = 别堵住环路。有个箱子只能从这里绕到它后面。
level-name-bird-bath = 小鸟戏水
level-name-market-day = 赶集
level-name-crooked-branch = 弯树枝
level-name-lemonade = 柠檬水
level-name-wasps = 马蜂窝
level-name-last-picking = 最后一篮
level-name-harvest-supper = 丰收宴

world-name-safe-harbour = 避风港
world-about-safe-harbour = 目标点紧紧相连，注意装货的顺序。
level-name-inner-berth = 内侧泊位
level-tip-inner-berth = 先填里面。外面的目标点空着，才能把箱子推进角落。
level-name-last-aboard = 最后上船
level-tip-last-aboard = 有个目标点必须最后填，否则箱子会挡住你的路。
level-name-clear-the-quay = 清空码头
level-tip-clear-the-quay = 先填里面：先是墙角，再是通往墙角路上的目标点。
level-name-bollard = 系船柱
level-tip-bollard = 想一想：哪个目标点必须先填，哪个最后填？
level-name-gangplank = 跳板
level-name-slipway = 下水滑道
level-name-low-tide = 退潮
level-name-slack-water = 平潮
level-tip-slack-water = 先填角落里的目标点。看看填它时你得站在哪里。
level-name-lighthouse = 灯塔
level-name-dinghy = 小船
level-name-three-abreast = 三船并进
level-name-lobster-pot = 虾笼
level-name-capstan = 起锚
level-name-holding-off = 港外等候
level-tip-holding-off = 把一个箱子暂放在不挡路的地方，回头再来推它。
level-name-dry-dock = 干船坞
level-name-long-pier = 长码头
level-name-below-decks = 甲板之下
level-name-customs-house = 海关
level-name-ballast = 压舱石
level-name-lock-gate = 船闸
level-tip-lock-gate = 这是一道单向门：把箱子推开，过去后再推回来。
level-name-calm-water = 风平浪静
level-name-breakwater = 防波堤
level-name-tugboat = 拖船
level-name-chain-locker = 锚链舱
level-name-top-deck = 顶层甲板
level-name-sea-room = 海阔天空
level-tip-sea-room = 腾出空间。门口的箱子得先远离它的目标点。
level-name-dog-leg = 急转弯
level-name-shore-leave = 上岸
level-name-loose-cargo = 散货
level-name-far-quay = 对岸
level-name-turning-basin = 调转船头
level-name-narrow-channel = 窄水道
level-name-stowage = 装舱
level-tip-stowage = 先填里面。哪个目标点只有经过另一个才能到达？
level-name-fourth-berth = 四号泊位
level-name-crow-s-nest = 登高望远
level-name-bill-of-lading = 提货单
level-name-spring-tide = 大潮
level-name-full-manifest = 满载而归

world-name-thin-ice = 如履薄冰
world-about-thin-ice = 只有一个箱子没归位，应该用不了多久吧。
level-name-borrowed-goal = 暂借一位
level-tip-borrowed-goal = 把已归位的箱子推开。它挡了路，而且还有别的目标点可去。
level-name-shift-along = 挪一挪
level-tip-shift-along = 目标点只是暂借的。把已归位的箱子往前推，让给另一个。
level-name-first-drip = 第一滴水
level-tip-first-drip = 把箱子推离目标点，它挡了另一个的路。
level-name-nearly-there = 就差一点
level-tip-nearly-there = 到了目标点的箱子，也可能还得离开。
level-name-one-push-away = 一步之遥
level-name-icicle = 冰柱
level-name-chimney-smoke = 炊烟
level-name-relay = 接力
level-tip-relay = 把已归位的箱子送到远处的目标点，另一个推到近处的。
level-name-snow-cone = 冰沙
level-name-black-ice = 暗冰
level-name-snowdrift = 雪堆
level-name-mittens = 棉手套
level-name-crevasse = 冰缝
level-name-cold-storage = 冷藏
level-tip-cold-storage = 一旦能绕过第一个箱子，就把它暂放在那里，回头再处理。
level-name-sledge-train = 雪地车队
level-name-igloo = 冰屋
level-name-three-snowmen = 三个雪人
level-name-hoar-frost = 白霜
level-name-cold-cellar = 冰窖
level-name-last-floe = 最后的浮冰
level-tip-last-floe = 有个目标点必须最后填，因为你一直要从那里经过。
level-name-hot-cocoa = 热可可
level-name-snowflake = 雪花
level-name-ski-lift = 雪山索道
level-name-frozen-pipe = 水管冻了
level-name-downhill = 高山滑雪
level-name-breaking-the-ice = 破冰
level-tip-breaking-the-ice = 先把箱子推离目标点，过去之后再想哪个该去哪里。
level-name-sleet = 雨夹雪
level-name-thaw = 解冻
level-name-whiteout = 漫天飞雪
level-name-pack-ice = 冰封海面
level-name-stalactite = 冰挂
level-name-north-face = 北坡
level-name-snow-chain = 防滑链
level-tip-snow-chain = 已归位的箱子挡了路。把它往前送，另一个会来补位。
level-name-tip-of-the-iceberg = 冰山一角
level-name-woodpile = 柴堆
level-name-permafrost = 冰冻三尺
level-name-glacier = 冰川
level-name-avalanche = 雪崩

world-name-pillars-of-sand = 沙海石柱
world-about-pillars-of-sand = 每根柱子都绕得过去，除非你自己把路堵上。
level-name-round-the-pillar = 绕柱而行
level-tip-round-the-pillar = 绕过柱子就能到箱子后面。别急着往目标点推。
level-name-between-columns = 两柱之间
level-tip-between-columns = 绕过去之前，别堵住环路。
level-name-two-ways-in = 两个入口
level-tip-two-ways-in = 从这边推不了的箱子，就沿环路绕到它后面。
level-name-the-way-in = 入门之道
level-tip-the-way-in = 每根柱子周围的通路，都要尽量留到最后。
level-name-forecourt = 前庭
level-name-scarab = 圣甲虫
level-name-obelisk = 方尖碑
level-name-cloister = 回廊
level-tip-cloister = 填目标点之前，想想还用不用得上环路。
level-name-sundial = 日影
level-name-mason-s-yard = 石工场
level-name-sand-glass = 沙漏
level-name-oasis = 绿洲
level-name-dune = 沙丘
level-name-temple-door = 神殿之门
level-tip-temple-door = 箱子就是门。推开它，走过去，再从另一边关上。
level-name-colonnade = 柱廊
level-name-procession = 列队而行
level-name-cartouche = 法老之名
level-name-four-posts = 四根石柱
level-name-amphora = 双耳瓶
level-name-stepping-aside = 借过
level-tip-stepping-aside = 腾出空间。有个箱子得离开直路，让你过去。
level-name-palm-shade = 树影
level-name-ramp = 坡道
level-name-granary = 谷仓
level-name-cistern = 水窖
level-name-scribe-s-room = 文书房
level-name-one-by-one = 一个一个来
level-tip-one-by-one = 三个箱子，一条环路。只要还用得上，就别堵住它。
level-name-portico = 门廊
level-name-mirage = 海市蜃楼
level-name-caravan = 沙海商队
level-name-treasury = 宝库
level-name-shaft = 深井
level-name-avenue = 神道
level-name-resting-place = 落脚之处
level-tip-resting-place = 把一个箱子暂放在路线之外，等其他箱子归位后再来推它。
level-name-sphinx = 狮身人面像
level-name-evening-star = 黄昏之星
level-name-antechamber = 前殿
level-name-inner-sanctum = 内殿
level-name-upturned-pyramid = 倒金字塔

world-name-hall-of-mirrors = 镜宫
world-about-hall-of-mirrors = 房间是对称的，答案可不是。
level-name-vestibule-door = 门厅
level-tip-vestibule-door = 把一个箱子挪一格暂放，它得在那里等另一个。
level-name-revolving-door = 旋转门
level-tip-revolving-door = 又是单向门：给你让路的箱子，过后还得回来。
level-name-curtsy = 退步行礼
level-tip-curtsy = 腾出空间。有个箱子得先远离所有目标点，才能归位。
level-name-invitation = 请帖
level-tip-invitation = 在房间这边行得通的办法，到那边未必管用。
level-name-cloakroom = 更衣室
level-name-picture-frame = 画框
level-name-candlestick = 烛台
level-name-encore = 再来一曲
level-tip-encore = 把路让开。有个箱子要用到另一个正占着的格子。
level-name-music-room = 音乐厅
level-name-chandelier = 吊灯
level-name-hourglass = 时光沙漏
level-name-back-stairs = 后楼梯
level-name-bell-tower = 钟楼
level-name-back-row = 后排
level-tip-back-row = 先填里面，别堵住通往那里的路。
level-name-card-table = 牌桌
level-name-tiara = 宝冠
level-name-minuet = 小步舞曲
level-name-throne-room = 王座大厅
level-name-weathervane = 风向标
level-name-last-dance = 最后一支舞
level-tip-last-dance = 有个目标点必须最后填。找到它，再从那里倒着想。
level-name-tea-tray = 茶盘
level-name-long-gallery = 画廊
level-name-butterfly = 蝴蝶
level-name-pirouette = 足尖旋转
level-name-masquerade = 假面舞会
level-name-changing-partners = 交换舞伴
level-tip-changing-partners = 把箱子推离目标点，最后停在那里的是另一个。
level-name-sceptre = 权杖
level-name-balcony = 阳台
level-name-east-wing-west-wing = 东宫西宫
level-name-library = 藏书室
level-name-ballroom = 舞厅
level-name-triumphal-arch = 凯旋门
level-name-in-the-wings = 幕后候场
level-tip-in-the-wings = 暂放一个箱子，把路让开。等另一个动过，它才能继续走。
level-name-battlements = 城头
level-name-moonlight = 月光
level-name-looking-glass = 镜花水月
level-name-upstairs-downstairs = 楼上楼下
level-name-the-grand-gate = 宫门

world-name-deep-seam = 矿井深处
world-about-deep-seam = 大型关卡。按正确的顺序填满库房。
level-name-long-haul = 长途搬运
level-tip-long-haul = 用光标或点按来代步：先选箱子，再选它要去的格子。
level-name-second-thoughts = 三思而行
level-tip-second-thoughts = 这里的路很长。按一下“撤销推动”，就能撤销一次推动和之前走的路。
level-name-from-the-far-end = 从尾到头
level-tip-from-the-far-end = 从终局入手：在“工具”中改为逆推，把箱子拉出库房。
level-name-pit-head = 井口
level-name-out-and-back = 去而复返
level-name-narrow-gauge = 窄轨
level-name-two-shafts = 双井
level-name-trapdoor = 活板门
level-name-fresh-air = 透口气
level-name-the-long-drift = 长巷道
level-name-room-and-pillar = 矿房与矿柱
level-name-lamp-room = 矿灯房
level-name-winding-gear = 升降机
level-name-return-airway = 回风巷
level-name-rockfall = 落石
level-name-crosscut = 横巷
level-name-coal-face = 采煤面
level-name-mother-lode = 主矿脉

world-name-night-freight = 夜行货车
world-about-night-freight = 最大的关卡，箱子多达十五个。
level-name-goods-yard = 货场
level-tip-goods-yard = 有一道门是专给搬运工走的，别让箱子一直堵在那里。
level-name-level-crossing = 铁路道口
level-tip-level-crossing = 有个箱子是道闸：推开它才能通过，过后再推回去。
level-name-turntable = 转车台
level-tip-turntable = 想让箱子调头，就把它推出门去，再推回来。
level-name-passing-loop = 会车线
level-name-signal-box = 信号楼
level-name-branch-line = 支线
level-name-run-around = 机车换向
level-name-reversing-siding = 折返线
level-name-buffer-stop = 铁轨尽头
level-name-junction = 四通八达
level-name-marshalling = 列车编组
level-tip-marshalling = 大多数箱子都得先找地方暂放。要选不挡路的位置。
level-name-rush-hour = 高峰时段
level-name-roundhouse = 圆形车库
level-name-outer-circle = 外环线
level-name-last-train = 末班车
level-tip-last-train = 库房也能当候车室。进去的箱子还可以再出来。

theme-name-frost = 冰霜
theme-name-harbour = 海港
theme-name-high-contrast = 高对比度
theme-name-mine = 矿井
theme-name-orchard = 果园
theme-name-palace = 宫殿
theme-name-railway = 铁路
theme-name-temple = 神殿
theme-name-warehouse = 仓库
