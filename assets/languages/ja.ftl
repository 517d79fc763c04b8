### Japanese. A model wrote it, and no native speaker has checked it. See ja.glossary.md.

language-name = 日本語

## Counts, dates and ways of joining

moves = { $moves }歩
pushes = { $pushes }押し
date = { month-and-year }{ $day }日 { weekday }
month-and-year = { $year }年{ month }
short-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
two-sentences = { $first }{ $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }・{ pushes }
saving-both = { moves }と{ pushes }
saving-moves-for-pushes = { moves }（{ pushes }増）
saving-pushes-for-moves = { pushes }（{ moves }増）
weekday =
    { $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
month =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }

## Words that several screens share

nothing-pasted = 貼り付けできません：{ $cause }
map = マップ
packs = パック
daily-puzzle = デイリーパズル
place-in-shift = シフト{ $shift }・{ $number }/{ $total }
saving-again = 進行状況の保存を再開しました
restore-a-backup = バックアップを復元
settings = 設定
backup = バックアップ
restore = 復元
heading-pushes = 押し数
forward = 順解き
backward = 逆解き
let-go = 離す
change = 変更
cancel = やめる
continue = 続ける
levels = 面一覧
share = 共有
next-level = 次の面
game-name = 倉庫番
credits = クレジット
next-crate = 次の荷物
play = 遊ぶ
solved = クリア
copy = コピー
paste = 貼り付け
none-yet = まだなし
use = 使う
select = 選択
resume = 再開
title-screen = タイトルへ
next-pack = 次のパック
next-world = 次のワールド
world-of-all = ワールド { $number }/{ $total }
skip = スキップ
menu-more = その他
edit = 編集
options = オプション
delete = 削除
remove = 外す
export-the-pack = パックを書き出す
heading-crates = 荷物
no-answer-yet = 答えはまだ不明
done = 完了
undo = 戻す
redo = 進める
menu = メニュー
dead-squares-note = 荷物を置くと、ゴールへ運べなくなる床です。
next-unsolved = 次の未クリア面
endless = エンドレス
back = 戻る
levels-so-far = これまでの面
add-a-skin = スキンを追加
in-progress = 挑戦中
levels-count = { $levels }面
find-a-level = 面を検索
how-to-play = 遊び方
step = 1歩移動
heading-moves = 歩数
watch = 見る
out-of = / { $total }
unplayable = プレイ不可
best = ベスト { $best }
par = 目標 { $pushes }
lines = 手順一覧
timeline = タイムライン
less = 減らす
more = 増やす
copy-the-level = 面をコピー
solutions = 解答

## The title, the map, How to play and the ending

credits-puzzle-detail = パズルの考案：今林宏行
credits-code-art-and-sound = プログラム・絵・音
credits-code-art-and-sound-detail = このゲームのためにAIモデルが制作
credits-levels-detail = 「はじめの一歩」より後の面は、ゲーム独自の生成器で作り、選んだもの
credits-bevy = Bevy
credits-bevy-detail = エンジン。Bevyの貢献者が開発
credits-inter = Inter
credits-inter-detail = 書体。Inter Project Authors制作、SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = 中国語と日本語の書体。AdobeとGoogle制作、同ライセンス
credits-translations = 翻訳
credits-translations-detail = AIモデルによる翻訳。母語話者の確認は受けていません
credits-translations-note = 修正や追加は、ソースの assets/languages/ にあるファイルを1つ編集するだけです。
other-packs = ほかのパック
credits-other-packs-detail = 権利は各作者にあります。記載があれば、パックごとに作者名を表示します
credits-version = バージョン { $version }
ending-all-stars = 荷物はすべてゴールへ。ひと押しの無駄もありません。
ending-all-solved = 荷物はすべてゴールへ。遊んでくれてありがとう。
ending-some-left = これが最終面でした。未クリアはあと{ $levels }面です。
ending-all-aboard = 出発進行
ending-last-train = 最終列車が発車します
ending-world = { $solved }/{ $levels }面クリア、計{ pushes }
ending-the-end = おしまい
help-push = 押す
help-push-detail = 荷物を1つずつ押して、すべてゴールへ運びましょう。
help-never-pull = 引けない
help-never-pull-detail = 角に入った荷物は動かせません。いつでも戻せて、1歩ごとに保存されます。
help-stars = 星
help-stars-detail = 星は押し数で決まり、目標達成で星3つ。さらに最少歩数ならメダルです。
help-hints = ヒント
help-hints-detail = 最初の手がかりは星に影響しません。解き方を見ると星は白抜きになります。
help-controls-detail = キー、ボタン、タッチ操作の一覧はこちら。
help-on-moving = 左スティックも使えます。マウスでは、マスをクリックして移動し、荷物をドラッグして押します。
help-on-undo = 長押しで連続。
help-on-undo-push = 1押し分を、そこまでの移動ごと。
help-on-hint = まずは手がかりだけ。続けて押すと荷物、経路、押し方がわかり、補助扱いになります。
help-on-let-go = 荷物を引かずに歩けます。もう一度押すとつかみます。
help-on-line-ends = 歩き回っても、この先の手順は残ります。
help-on-lines = これまでに試した手順です。メニュー > ツールからも開けます。
help-on-timeline = 手順の好きな所へ移れます。メニュー > ツールからも開けます。
help-on-turn-round = 荷物をゴールから引き出します。両方の手順がつながればクリアです。
help-on-restart = やり直しても元に戻せます。
help-on-other-levels = どの面も最初から選べて、中断した所から遊べます。
help-on-cursor = マスを選ぶとそこへ歩きます。荷物を選んだら、次に運び先を選びます。
help-on-zoom = ホイールでもズームできます。視点移動は右スティックか右ドラッグです。
help-on-paste = 手順は今の位置から実行され、面はパック一覧に追加されます。
help-step-detail = どこでもスワイプ。指を離さなければ歩き続けます
help-walk-to-a-square = マスまで歩く
help-walk-to-a-square-detail = タップ
help-push-a-crate-far = 荷物を遠くへ運ぶ
help-push-a-crate-far-detail = 荷物、運び先の順にタップ。長押ししてドラッグも可
help-zoom-and-pan = ズームと視点移動
help-zoom-and-pan-detail = 2本指で操作
help-undo-many-moves = まとめて戻す
help-undo-many-moves-detail = 「戻す」長押し
help-more = パックや面のその他の操作
help-more-detail = 一覧で長押しするとボタンが出ます
map-world-note = { $about }{ $solved }/{ $levels }面クリア。
map-visit = 訪れる
map-the-campaign = キャンペーン
map-restored = 復興済み
world-restored = ワールド復興
world-lessons-left = 復興済み。レッスンは残り{ $lessons }面
world-levels-left = 残り{ $levels }面はまた今度
title-daily = デイリー
title-daily-waits = 今日のパズルが届いています
title-create = 作る
title-quit = 終了

## Playing

play-sound-off = サウンドオフ
play-sound-on = サウンドオン
calendar = カレンダー
difficulty = 難易度
pack-endless = エンドレス { $difficulty }
pack-daily = デイリー
pack-draft = 下書き
pack-linked = 共有された面
pack-pasted = 貼り付けた面
pack-by-author = { $pack }（{ $author }作）
place-of-total = { $number }/{ $total }
window-day = { $pack }：{ $title } - 倉庫番
window-level-of-total = { $pack } { $number }/{ $total }：{ $title } - 倉庫番
window-level = { $pack } 第{ $number }面：{ $title } - 倉庫番
next-is-tomorrow = 次のパズルは明日届きます
no-earlier-level = これが最初の面です
no-unsolved-level = ここの面はすべてクリア済みです
level-number = 第{ $number }面
cursor-pick-this-crate = この荷物を選ぶ
cursor-walk-here = ここへ歩く
cursor-show-his-reach = 歩ける範囲を表示
cursor-prev-crate = 前の荷物
best-and-par = ベスト { $best }・目標 { $pushes }
restart = 最初から
play-push-it = 押す
play-hint = ヒント
play-move = 移動
play-swipe-to-move = スワイプで移動
play-lost = 手詰まりです。戻すか、ヒントを見ましょう。
play-thinking = 思考中：{ $seconds }秒、{ $thousands }千局面
play-zoom = ズーム
play-cursor = カーソル
play-previous = 前へ
play-next = 次へ
tools = ツール
pause-paused = ポーズ
pause-previous-level = 前の面
tools-solve-from-here = ここから自動で解く

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = この面はクリア済みです
hint-ask-again = 答えはまだ不明です。もう一度押すと長く探します
hint-winnable = この局面はまだ解けます。
hint-next-is-help = 次のヒントは補助扱いです。
hint-this-crate = 次はこの荷物です。
hint-more = もっと
hint-pull-it = 引く
hint-rewind = 巻き戻す
hint-lost = { $cause }。{ $then }
hint-impossible = この面は最初からでも解けません。
hint-rewind-pushes = { $pushes }押し巻き戻しますか？
hint-rewind-pulls = { $pulls }引き巻き戻しますか？
hint-rewind-undecided = そこも手詰まりかもしれません。
hint-rewind-known-line = そこからの解答はわかっています。
play-lost-because = { $cause }。手詰まりです。
nudge-leave-goal = この荷物はゴールから出す必要があります。
nudge-come-back = このマスに荷物を戻す必要があります。
nudge-visit = このマスに荷物を通す必要があります。
nudge-park = ここに荷物を仮置きする必要があります。
nudge-keep-open = ここは必ず通るので、空けておきましょう。
nudge-fill-last = このゴールは必ず最後に埋めます。
nudge-fill-before = このゴールは必ず手前より先に埋めます。
nudge-may-leave-goal = 解答の一例では、この荷物をゴールから出します。
nudge-may-come-back = 解答の一例では、荷物がここに戻ります。
nudge-may-visit = 解答の一例では、荷物がこのマスを通ります。
nudge-may-park = 解答の一例では、ここに荷物を仮置きします。
nudge-may-fill-last = 解答の一例では、このゴールを最後に埋めます。
nudge-may-fill-first = 解答の一例では、このゴールを最初に埋めます。
loss-corner = この荷物は角に入っています
loss-wall = この荷物はゴールのない壁際にあります
loss-frozen = 荷物どうしがつかえて動きません
loss-too-few-goals = これらの荷物が届くゴールが足りません
loss-shut-out =
    { $crates ->
        [1] この荷物が部屋をふさいでいます
       *[other] これらの荷物が部屋をふさいでいます
    }
loss-no-route = この荷物はゴールに届きません
loss-in-the-way = 荷物どうしが道をふさいでいます
loss-no-way-back =
    { $crates ->
        [1] この荷物は初期位置まで引けません
       *[other] これらの荷物は全部は引き戻せません
    }

## Playing backward

backward-spare-goals = この面は荷物よりゴールが多く、完成形が1つに決まらないため、逆解きできません
backward-pulls = 引き数
score-backward = { moves }・{ $pulls }引き
backward-pull-it-here = ここへ引く
backward-push-it-here = ここへ押す
backward-play-forward = 順解きにする
backward-play-backward = 逆解きにする
backward-tip-let-go = 逆解き中。手を離しているので、引かずに歩けます。
backward-tip-hop = 逆解き中。荷物を影の位置まで引きましょう。最初に引くまでは何でも飛び越せます。
backward-tip = 逆解き中。荷物を影の位置まで引きましょう。
backward-pull = 引く
backward-wrong-side = 荷物は初期位置に戻りましたが、主人公が出発点へ戻れません。

## After a win

win-retry = もう一度
win-replay = リプレイ
win-improve = 短縮
win-solved = クリア！
win-next-shift = 次のシフト
win-finish = 終える
win-this-time = 今回
win-best-before = 前のベスト
win-with-help = 補助あり
win-par = 目標
win-your-two-lines-met = 両方の手順がつながった！
win-a-new-best-in-both = 両方でベスト更新！
win-a-new-best-in-moves = 歩数のベスト更新！
win-a-new-best-in-pushes = 押し数のベスト更新！
win-pushes = { pushes }。
win-under-par = { pushes }で目標を更新！星は押し数で決まります。
win-right-on-par = { pushes }で目標ぴったり。星は押し数で決まります。
win-over-par = { pushes }で目標より{ $over }多め。星は押し数で決まります。
win-moves = { moves }。
win-moves-with-help = { moves }。補助ありでクリア。
win-fewest-moves = { moves }。これが最少歩数です。
win-medal-offer = { moves }。{ $fewest }歩で解けばメダルです。
win-streak =
    { $days ->
        [1] 連続記録{ $days }日目！
       *[other] { $days }日連続！
    }
win-shift-over = シフト{ $shift }：星 { $stars }/{ $total }
look-choose = 見た目を選ぶ
look-the-man = 主人公
look-name = 見た目{ $look }
improve-found-later = { $level }：{ $saving }を短縮できました。「解答」から見られます
improve-nothing-later = { $level }：より短い解答は見つかりません
improve-looking-for-a-shorter-way = より短い解答を探しています
improve-wait = 最大{ $seconds }秒かかります。待たなくても大丈夫です。
improve-go-on = 先へ進む
improve-fewest-moves = これより歩数の少ない解答はありません。
improve-fewest-pushes = これより押し数の少ない解答はありません。
improve-already-the-best = すでに最短です
improve-no-gain = 短縮なし
improve-nothing = より短い解答は見つかりませんでした。
improve-saves = { $saving }の短縮です。
improve-kept = 補助扱いになり、自分の解答も残ります。
improve-a-shorter-way = より短い解答
improve-improved = 短縮後
improve-yours = 自分
pack-end-all-home = 荷物はすべてゴールへ！
pack-end-all-solved = 「{ $pack }」を全面クリアしました。
pack-end-end-of-the-pack = パックはここまで
pack-end-some-left = 「{ $pack }」の未クリアはあと{ $levels }面です。
pack-end-play-again = もう一度遊ぶ

## Solutions, lines, replays and sharing

cannot-copy = コピーできません：{ $cause }
download-saved = { $path } に保存しました
download-failed = { $folder } に書き込めません：{ $cause }
copied =
    { $what ->
        [board] 盤面をコピーしました
        [selection] 選択範囲をコピーしました
        [level] 面をコピーしました
        [moves] 手順をコピーしました
        [result] 結果をコピーしました
        [link-without-site] リンクをコピーしました（サイトのアドレスは未設定）
       *[link] リンクをコピーしました
    }
pasted-moves = { $moves }歩を貼り付けました
paste-no-text = クリップボードにテキストがありません
paste-not-in-play = 手順はプレイ中の面にだけ貼り付けられます
paste-from-the-start = 最初から
paste-question = 最初から貼り付けますか？
paste-question-text = この手順は今の位置ではなく、面の最初から始まるものです。自分の手順は残ります。貼り付けは補助扱いです。
fair-paste = 手順を貼り付けますか？
fair-watch = 解答を見ますか？
fair-warning = 補助扱いになり、この面で次に取る星は白抜きになります。もう一度クリアすれば色が付きます。
lines-on-the-board = 現在の盤面
solution = 解答
lines-saved-game = 中断データ
lines-branch = 分岐
lines-at-move = { $number }歩目
lines-is-on-board = 現在の盤面
lines-is-opposite = 順逆を切り替えると再開
lines-is-of-pack = 面に付属
lines-is-pinned = 固定中
lines-is-helped = 補助扱い
lines-switch = 切り替え
lines-none = 戻してから別の押し方をしたとき、やり直したとき、クリアしたときに、それまでの手順がここに残ります。残るのは最新の{ $limit }件と、固定したものすべてです。
lines-name-this-line = 手順に名前を付ける
lines-name = 名前
lines-unpin = 固定解除
lines-pin = 固定
lines-delete-this-line = 手順を削除しますか？
lines-delete-this-line-text = { $line }：{ $score }。元には戻せません。
replay-there-are-no-moves-yet = まだ動いていません
replay-caption = リプレイ
replay-place = { $number }/{ $total }歩
replay-shortcut = ここで{ $saving }の短縮
replay-pace = 毎秒{ $moves }歩
replay-pause = 一時停止
replay-play = 再生
replay-play-on = ここから遊ぶ
replay-leave = 閉じる
replay-step-back = 1歩戻す
replay-speed = 速さ
replay-faster = 速く
replay-start = 先頭
replay-end = 末尾
share-address-heading = ウェブ版のアドレス
share-site-address = サイトのアドレス
share-address-note = このゲームのウェブ上の場所です。未設定だと、リンクはゲームに貼り付けたときだけ開きます。
share-challenge = 友だちに挑戦状
share-challenge-detail = 手順は見せずに、{ $score }の記録で勝負
share-link-with-your-solution = 解答付きのリンク
share-link-to-the-level = 面へのリンク
share-link-to-the-level-detail = リンクに盤面が入ります
share-solve-first = クリアすると使えます
share-plays = { $score }の解答を再生
share-export-the-pack-detail = 自分の解答と手順ごとファイルに
share-not-set = 未設定
share-no-link = リンクを作れません：{ $cause }
solutions-moves-so-far = ここまでの手順
solutions-the-solvers-line = ソルバーの手順
solutions-paste-detail = クリップボードの手順をここから実行、または面をパック一覧に追加
solutions-copy-the-board = 盤面をコピー
solutions-copy-the-board-detail = 今の状態のまま
solutions-copy-the-level-detail = 最初の状態を、タイトルとメモ付きで
solutions-clear-this-level = 記録を消去しますか？
solutions-clear-this-level-text = この面のベスト、途中経過、すべての手順を消去します。元には戻せません。
solutions-clear = 消去
solutions-clear-your-progress = 進行状況を消去
solutions-clear-your-progress-detail = この面のみ
solutions-cleared = この面の進行状況を消去しました
solutions-your-best-by-moves = 歩数のベスト
solutions-your-best-by-pushes = 押し数のベスト
solutions-with-help-by-moves = 歩数のベスト（補助あり）
solutions-with-help-by-pushes = 押し数のベスト（補助あり）
solutions-improve-your-moves = 歩数を短縮
solutions-improve-your-pushes = 押し数を短縮
solutions-improve-detail = より短い解答を探します。自分の解答も残ります
solutions-of-pack = 面に付属：{ $title }
solutions-imported = 取り込み：{ $title }
solutions-from-another-pack = 別のパックから
solutions-the-solvers-par = ソルバーによる目標

## Challenges

challenge-heading = 友だちからの挑戦状
challenge-rules = 押し数が少ないほうの勝ち。同じなら歩数で決まります。
challenge-mark = 友だち { $count }
challenge-helped-mark = 友だち { $count }（補助）
challenge-you = あなた
challenge-you-helped = あなた（補助あり）
challenge-friend = 友だち
challenge-friend-helped = 友だち（補助あり）
challenge-result = { $name }：{ $score }
challenge-won-on-pushes = 押し数であなたの勝ち！
challenge-won-on-moves = 歩数であなたの勝ち！
challenge-lost-on-pushes = 押し数で友だちの勝ち
challenge-lost-on-moves = 歩数で友だちの勝ち
challenge-tied = 引き分け！
challenge-side-by-side = 見比べる
challenge-answer = 返信
challenge-again = もう一度

## LetsLogic

site-name = LetsLogic
site-detail = 何千もの面とランキング
site-about = letslogic.com では、プレイヤーが面を共有し、解答を競っています。アカウントは無料で、キーは Member Preferences にあります。キーを入力するまで、ゲームはどこにも接続しません。
site-paste-key = キーを貼り付け
site-paste-key-detail = クリップボードから
site-type-key = キーを入力
site-type-key-detail = パスワードとは別のものです
site-key = あなたのキー
site-key-detail = この端末だけに保存し、バックアップには含めません
site-key-from-environment = LETSLOGIC_KEY から取得
site-change-key = キーを変更
site-forget-key = キーを削除
site-collections = コレクション
site-collections-detail = パックとして追加すればオフラインでも遊べます
site-collections-count = コレクション{ $collections }件
site-asking = LetsLogicに接続中…
site-no-list = 一覧を取得できません
site-try-again = 再試行
site-search = タイトルか作者
site-add = 追加
site-fetching = 取得中…
site-no-levels = 「{ $pack }」に面がありません
site-left-out =
    { $levels ->
        [1] 1面を除外しました：{ $cause }
       *[other] { $levels }面を除外しました。1件目：{ $cause }
    }
site-map-length = 面{ $id }の盤面データの長さが{ $length }で、{ $width }×{ $height }と合いません
site-map-digit = 面{ $id }の盤面データに0から7の数字以外が含まれています
site-map-size = 面{ $id }の盤面データが空か、{ $limit }×{ $limit }を超えています
site-send = ベストを送信
site-send-note = 補助なしの解答だけを、一度ずつ送信します。
site-nothing-waits = 送信待ちなし
site-waiting = 解答{ $solutions }件が送信待ち
site-sending-left = 送信中（残り{ $solutions }件）
site-sending = LetsLogicに送信中…
site-sent =
    { $solutions ->
        [0] 送信した解答はありません
       *[other] 解答を{ $solutions }件送信しました
    }
site-send-after-win = クリアのたびに送信
site-send-after-win-detail = 送信待ちの分もまとめて
site-ranks = LetsLogic：歩数{ $moves }位、押し数{ $pushes }位
site-rank-by-moves = LetsLogic：歩数{ $rank }位
site-rank-by-pushes = LetsLogic：押し数{ $rank }位
site-refused-level = LetsLogicが面{ $id }を拒否しました：{ $words }
site-bests-wait = { $trouble }ベストは送信待ちになります。
site-not-a-key = LetsLogicのキーではありません。キーは空白のない英数字です。
site-wrong-key = LetsLogicがキーを受け付けません。
site-unsafe-address = LetsLogicのアドレスは https:// か http://localhost で始まる必要があります。
site-proxied = プロキシにキーが見えてしまいます。NO_PROXY に localhost を追加してください。
site-unreachable = LetsLogicに接続できません。
site-timed-out = LetsLogicから{ $seconds }秒以内に応答がありませんでした。
site-locked = LetsLogicは混雑中です。
site-too-large = LetsLogicの応答が{ $limit } MiBを超えています。
site-empty = LetsLogicの応答が空です（ステータス{ $status }）。
site-web-page = LetsLogicからデータではなくウェブページが届きました（ステータス{ $status }）。
site-unreadable = LetsLogicの応答を読めません（ステータス{ $status }）。
site-says = LetsLogicより：{ $words }

## Daily and endless

daily-to-come = 公開前
daily-is-solved = クリア
daily-step = 難易度 { $step }/7
daily-step-note = 週7段階の{ $step }段階目
daily-streak = 連続記録
daily-earlier = 前の月
daily-later = 次の月
daily-making = 日付から面を生成しています。週の後半は数秒かかります。
daily-result = { $score }（目標 { $par }）
daily-helped-result = { $score }（目標 { $par }）、補助あり
daily-helped-score = { $score }、補助あり
daily-share-heading = 倉庫番 { $day }
daily-in-a-row = { $days }日連続
difficulty-name =
    { $difficulty ->
        [1] 入門
        [2] 初級
        [3] 中級
        [4] 上級
       *[5] 超難問
    }
endless-crates =
    { $difficulty ->
        [1] 荷物2〜3個
        [2] 荷物3個
        [3] 荷物4個
        [4] 荷物4〜5個
       *[5] 荷物5〜6個
    }
endless-solved =
    { $crates }
    { $levels }面クリア
endless-choose-a-difficulty = 難易度を選ぶ
endless-making-a-level = 面を生成中
endless-making-note = 次の面は、遊んでいる間に生成されます。
endless-name = { endless-goods }の{ endless-place }
endless-goods =
    { $goods ->
        [0] こはく
        [1] いかり
        [2] りんご
        [3] 大麦
        [4] ビスケット
        [5] ボタン
        [6] ろうそく
        [7] 杉
        [8] シナモン
        [9] クローバー
        [10] ココア
        [11] 銅
        [12] 木綿
        [13] 羽根
        [14] しょうが
        [15] はちみつ
        [16] 藍
        [17] ランタン
        [18] レモン
        [19] リネン
        [20] 大理石
        [21] ナツメグ
        [22] 紙
        [23] こしょう
        [24] すもも
        [25] リボン
        [26] サフラン
        [27] 塩
        [28] 銀
        [29] 指ぬき
        [30] ビロード
       *[31] くるみ
    }
endless-place =
    { $place ->
        [0] 路地
        [1] 商店街
        [2] 屋根裏
        [3] 納屋
        [4] 入り江
        [5] 地下室
        [6] 街角
        [7] 中庭
        [8] 十字路
        [9] 集配所
        [10] ドック
        [11] 広間
        [12] 船着き場
        [13] 小道
        [14] ロフト
        [15] 通路
        [16] 横丁
        [17] 小屋
        [18] 波止場
       *[19] 置き場
    }

## Packs and their levels

solutions-claimed = { $levels }面分の解答と中断データ{ $games }件を自分の記録にしました
import-not-kept = パックは遊べますが、保存できません：{ $cause }
import-added = 「{ $pack }」を追加しました（{ $levels }面）
import-known = 「{ $pack }」は追加済みです
import-gained = 「{ $pack }」は追加済みです。{ $levels }面分の解答が増えました
import-unplayable = { $levels }面がプレイ不可です。{ $problem }
import-left-out = ファイル{ $files }件を除外。{ $cause }
link-day-to-come = { $day }のパズルは公開前です
link-challenge-unfinished = 挑戦状の手順ではクリアになりません
link-replay-unfinished = リプレイの手順ではクリアになりません
played-elsewhere = この面は別のウィンドウで進められました
cannot-continue = 前回のパックを再開できません：{ $cause }
cannot-open-pack = パックを開けません：{ $cause }
link-damaged = リンクが壊れています：{ $cause }
not-reloaded = 再読み込み失敗。{ $cause }
reloaded = 面を再読み込みしました
files-path = ファイルかフォルダーのパス
files-type-a-path = パスを入力
files-up-one-folder = 上のフォルダーへ
open = 開く
files-cannot-open = { $folder } を開けません：{ $cause }
add-a-pack = パックを追加
files-up = 上へ
files-home = ホーム
files-add-and-play = 追加して遊ぶ
files-add-as-one-pack = 1パックとして追加
kilobytes = { $size } kB
megabytes = { $whole }.{ $tenths } MB
find-all-levels = すべての面
find-unsolved = 未クリア
find-show = 表示
find-prompt = 番号、タイトル、作者
find-type = 入力
levels-no-such-number = ここに第{ $number }面はありません
levels-campaign = キャンペーン
find = 検索
loading = 読み込み中…
levels-pack-gone = このパックはもうありません。
levels-pack-of-all = パック { $number }/{ $total }
levels-page-of-all = { $number }/{ $total }ページ
levels-page-up = 前ページ
levels-page-down = 次ページ
levels-prev-pack = 前のパック
levels-prev-world = 前のワールド
levels-medal = { moves }でメダル
levels-short-ranks = { $moves }位 / { $pushes }位
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = ベストを見る
levels-watch-solution = 解答を見る
levels-best-with-help = 補助あり { $score }
levels-solved-with-help = 補助ありでクリア
ownership-are-these-solutions-yours = あなた自身の解答ですか？
ownership-text = あなたのものなら、自分のベストや手順として記録します。違う場合は再生用に残し、目標の基準にします。
ownership-they-are-mine = 自分のもの
ownership-not-mine = 違う
ownership-found = 「{ $pack }」には{ $levels }面分の解答や中断データがあります。
packs-endless-detail = 5つの難易度で、新しい面をいくらでも
packs-from-file = 面のファイルかzipから
packs-from-file-or-folder = 面のファイル、zip、フォルダーから
packs-drop-or-paste = ウィンドウへのファイルのドロップや、面の貼り付けもできます。
packs-paste = 面の貼り付けもできます。
packs-removed-packs = 外したパック
packs-removed-packs-detail = 元に戻すか、完全に削除します
packs-count = { $packs }パック
packs-in-your-library = ライブラリ内
packs-installed-on-this-system = システムにインストール済み
packs-from-a-link = リンクから
packs-from-outside-your-library = ライブラリ外から
packs-comes-with-the-game = ゲームに付属
packs-unreadable = 読み込み不可
packs-unread-note = 開いたときに読み込みます。それまでは検索の対象外です。
packs-export = 書き出す
ownership-of-pack = このパックには解答や中断データがあります。
packs-its-solutions-are-mine = 解答を自分の記録にする
packs-remove-this-pack = パックを外しますか？
packs-remove-this-pack-text = 「{ $pack }」を「外したパック」へ移します。自分の解答は残ります。
packs-none-removed = 1つもありません。
packs-delete-this-pack = パックを削除しますか？
packs-delete-this-pack-text = 「{ $pack }」を完全に削除します。自分の解答は残ります。
packs-bring-back = 元に戻す
packs-delete-for-good = 完全に削除

## Settings

theme-bad-atlas = { $name } は、一辺が{ $unit }の倍数で{ $limit }以下の、正方形の8ビットカラーPNGにしてください
theme-unusable = テーマ「{ $theme }」は使えません：{ $cause }
controls-reset-the-controls = 操作を初期化しますか？
controls-reset-the-controls-text = すべてのキーとボタンを初期設定に戻します。
reset = 初期化
controls-note = EscとStartで必ずメニューが開きます。メニューでは矢印キー、方向ボタン、Enter、Escが常に使えます。
controls = 操作
controls-reset-all = すべて初期化
controls-press-now = 新しいキーか、パッドやマウスのボタンを押してください。
controls-reserved = それは「{ $action }」に必要です
controls-already-in-use = すでに使用中
controls-already-in-use-text = 「{ $other }」で使用中です。「{ $wanted }」と入れ替えますか？
controls-exchange = 入れ替え
settings-automatic = 自動
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = 設定を初期化しますか？
settings-reset-the-settings-text = 操作の割り当てと進行状況はそのままです。
settings-controls-note = 各操作にキーとボタンを割り当てます。
language = 言語
language-automatic = 自動
language-automatic-note = システムやブラウザの言語に合わせます。
language-in-use = 使用中
language-failed = { $language }をダウンロードできません。接続を確認してください
theme = テーマ
settings-theme-note = 盤面の見た目です。自分のスキンも使えます。
settings-text-size = 文字サイズ
settings-text-size-note = ウィンドウに収まる範囲で大きくなります。
settings-animation-speed = アニメ速度
settings-animation-speed-note = どの速度でも、操作が待たされることはありません。
settings-reduced-motion = 動きを減らす
settings-reduced-motion-note = 粒子、弾む動き、画面の切り替え効果をなくします。
settings-mark-stuck-crates = 詰んだ荷物に印
settings-mark-stuck-crates-note = ゴールへ運べなくなった荷物に警告マークを付けます。
settings-warn-of-lost-positions = 手詰まりを警告
settings-warn-of-lost-positions-note = 押すたびに少し探索し、気づきにくい手詰まりも調べます。
settings-shade-dead-squares = 死にマスを暗くする
settings-effects-volume = 効果音の音量
settings-music-volume = 音楽の音量
settings-mute = 消音
settings-full-screen = 全画面
settings-rumble = 振動
settings-repeat-delay = リピート開始
settings-repeat-delay-note = 方向を押し続けて、連続移動が始まるまでの時間です。
settings-repeat-every = リピート間隔
settings-repeat-every-note = 連続移動の間隔です。短いほど速くなります。
settings-stick-dead-zone = スティックの遊び
settings-stick-dead-zone-note = どこまで倒すと主人公が歩き出すかを決めます。
settings-swap-confirm-and-back = 決定と戻るを入れ替え
settings-swap-confirm-and-back-note = パッドでのメニュー操作用。
settings-button-pictures = ボタン表示
settings-button-pictures-note = 操作ガイドに表示するパッドの種類です。
settings-backup-note = 全データを別のパソコンやブラウザへ移せます。
settings-reset-to-defaults = 初期設定に戻す
settings-changes-apply-at-once = 変更はすぐ反映されます
per-cent = { $value }%
milliseconds = { $value } ms
theme-of-pack = 自動
theme-note = 形が最も見やすいのは高コントラストです。
theme-add-a-skin-note = YASCやJSokoと同じ配置のPNGかBMP。
theme-remove-this-skin = このスキンを外す
theme-remove-question = スキンを外しますか？
theme-remove-question-text = ゲーム内の「{ $skin }」のコピーを削除します。
theme-grid = 分割
theme-grid-size = { $columns }×{ $rows }タイル
theme-grid-note = 表示がおかしいときは、画像の別の分割を試してください。
theme-skin-not-kept = スキンを保存できません：{ $cause }
theme-skin-added = スキン「{ $skin }」を追加
theme-skin-added-with-grids = スキン「{ $skin }」を追加。表示がおかしいときは、設定 > テーマで分割を変えられます

## What a key or a button can do

action-in-menus = メニュー：{ $action }
action-in-editor = エディタ：{ $action }
action-up = 上へ移動
action-down = 下へ移動
action-left = 左へ移動
action-right = 右へ移動
action-undo = 戻す
action-redo = 進める
action-undo-push = 1押し戻す
action-redo-push = 1押し進める
action-line-start = 手順の先頭へ
action-line-end = 手順の末尾へ
action-restart = 最初から
action-hint = ヒント
action-previous-level = 前の面
action-next-level = 次の面
action-next-unsolved = 次の未クリア面
action-menu = メニュー
action-cursor = カーソル
action-lines = 手順一覧
action-timeline = タイムライン
action-turn-round = 逆解きと順解きの切り替え
action-let-go = 逆解き：離す
action-zoom-in = 拡大
action-zoom-out = 縮小
action-zoom-step = ズームの切り替え
action-copy = 盤面をコピー
action-paste = 面や手順を貼り付け
action-mute = 消音
action-full-screen = 全画面
action-say-place = 現在地を読み上げ
action-say-row = 行を読み上げ
action-say-column = 列を読み上げ
action-say-crates = 荷物と空きゴールを読み上げ
action-next-crate = 次の荷物
action-say-pushes = 押せる方向を読み上げ
action-say-screen = 画面とキーを読み上げ
action-confirm = 決定
action-back = 戻る
action-extra = サブ操作
action-find = 検索
action-previous = 前へ
action-next = 次へ
action-page-up = 前ページ
action-page-down = 次ページ
action-first = 先頭
action-last = 末尾
action-draw = 描く
action-erase = 消す
action-previous-brush = 前のブラシ
action-next-brush = 次のブラシ
action-next-tool = 次のツール
action-wall-in = 床を壁で囲む
action-test = テスト
action-turn = 回転
action-mirror = 左右反転
action-select-all = すべて選択
action-cut = 切り取り
action-save = 保存
action-next-row = 次の行
action-backspace = 左を消す

## Keys

key-right-click = 右クリック
key-middle-click = 中クリック
key-mouse = マウス{ $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-enter = Enter
key-space = Space
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = Num { $key }
key-arrow = { $direction }矢印
pad-direction = 方向ボタン{ $direction }
pad-cross = バツ
pad-circle = マル
pad-square = 四角
pad-triangle = 三角
pad-plus = プラス
pad-minus = マイナス
pad-start = スタートボタン
pad-select = セレクトボタン

## Saves and backups

trouble-and-more = { $trouble }（ほか{ $more }件）
backup-failed = バックアップできません：{ $cause }
restore-failed = 復元できません：{ $cause }
restore-partial = 一部だけ復元しました：{ $cause }
restored = { $levels }面と{ $packs }パックを復元しました
not-saving = 進行状況を保存できていません：{ $cause }
backup-save-a-backup = バックアップを保存
backup-save-a-backup-detail = ダウンロード先に1つのzipで
backup-save-a-backup-note = ベスト、途中経過、パック、テーマ、設定が入ります。
backup-restore-a-backup-detail = どのパソコンやブラウザからでも
backup-joins = 今のデータと統合します。どちらのデータも失われません。
backup-in-frame = 別のサイトのフレーム内で動いているため、ブラウザによっては終了時にセーブデータが消えます。
backup-open-the-games-own-site = ゲーム本来のサイトを開く
backup-open-the-games-own-site-detail = 先にバックアップを保存し、移動先で復元します
backup-in-safari = Safariは7日間開かなかったサイトのセーブデータを消しますが、アプリなら消しません。バックアップを保存し、ゲームをホーム画面かDockに追加して、そこで復元してください。
backup-restore-this-backup = バックアップを復元しますか？
quit-without-saving = 保存せず終了しますか？
quit-without-saving-text = 最新の進行状況が失われます：{ $cause }
quit-anyway = 終了する
storage-in-frame = このフレーム内ではセーブデータが消えることがあります。設定 > バックアップをご覧ください
storage-in-safari = Safariは7日間開かないとセーブデータを消します。対策は設定 > バックアップにあります
storage-needs-consent = ブラウザがデータ保存の許可を求めます。進行状況が消えないよう、許可してください

## The editor

editor-trim-needs-solution = 不要な部分を調べるには解答が必要ですが、まだありません
editor-trimming = 整理中…
editor-everything-here-is-needed = 不要な部分はありません
editor-trimmed-what-was-not-needed = 不要な部分を取り除きました
trimmed-floor = 床{ $squares }マスを取り除きました
trimmed-floor-and-crates = 床{ $squares }マスと荷物{ $crates }個を取り除きました
editor-no-open-floor = 壁で囲む必要のある床はありません
editor-there-is-nothing-to-copy = コピーするものがありません
editor-pasted-as-draft = 新しい下書きとして貼り付けました。前の盤面は「自作の面」にあります
editor-largest-board = 盤面は最大{ $side }×{ $side }マスです
editor-stays-draft = { $flaw }。今は下書きのままにします
editor-pack-unchanged = パックは元のままです：{ $cause }
editor-saved = 「{ $pack }」の第{ $number }面に保存しました
editor-removed = パックから外して下書きに移しました。保存すると元に戻ります
editor-this-is-no-level-yet = まだ面になっていません
editor-nothing-to-watch = 再生できる解答がありません
trial-new-par = { $score }でクリア。新しい目標になりました
trial-solved = { $score }でクリア
verdict-twin = 「{ $pack }」の第{ $number }面と同じ形
symmetry-off = オフ
symmetry-left-and-right = 左右
symmetry-top-and-bottom = 上下
symmetry-four-ways = 上下左右
symmetry-half-turn = 点対称
editor-copy-note = 描いた範囲だけをテキストにします。
editor-cut = 切り取り
editor-paste-note = 面なら盤面と置き換え、一部ならカーソルの位置に置きます。
editor-turn = 回転
editor-turn-note = 時計回りに90度。
editor-mirror = 左右反転
editor-mirror-note = 左右を入れ替えます。
editor-flip = 上下反転
editor-flip-note = 上下を入れ替えます。
editor-select-nothing = 選択を解除
editor-select-all = すべて選択
editor-symmetry = 対称
editor-symmetry-note = 今ある図の中央を基準に、対称に描きます。
editor-wall-in-the-floor = 床を壁で囲む
editor-clear-the-board = 盤面を消去
editor-clear-the-board-note = 「戻す」で取り消せます。
editor-selection = 選択範囲
editor-board = 盤面
editor-level-title = タイトル
editor-author = 作者
editor-notes = メモ
editor-notes-note = 「Tip:」で始まるメモは盤面の下に表示されます。「 | 」で改行します。
editor-save-in-another-pack = 別のパックに保存
editor-save-in-another-pack-detail = 自作のパックか新しいパックに
editor-copy-a-link = リンクをコピー
editor-copy-a-link-detail = リンクに盤面が入ります
editor-copy-as-text = テキストでコピー
editor-copy-as-text-detail = タイトル、作者、メモ付き
editor-name-and-share = 名前と共有
editor-title-of-the-new-pack = 新しいパックのタイトル
editor-a-new-pack = 新しいパック
editor-save-in = 保存先
editor-make-it-harder = 難しくする
editor-harder-searching = 荷物をゴールから引き出す方法をすべて試しています
editor-harder-none = 回り道がもっと長い初期配置は見つかりません。壁かゴールを動かしてみましょう。
editor-pushes-at-most = { $pushes }押し以内
editor-detour = 回り道 { $pushes }
editor-detour-note = 回り道とは、荷物をそれぞれ単独で運ぶ場合より余分にかかる押し数です。
editor-draw = 描く
editor-draw-detail = ブラシとツールを選んでドラッグ。盤面は自動で広がります
editor-make-a-room = 部屋を作る
editor-make-a-room-detail = 周りに壁を描くか、床を描いて「壁で囲む」を選びます
editor-move-a-piece = 荷物、ゴール、主人公を動かす
editor-move-a-piece-detail = 同じ種類のブラシでドラッグ。タップで消えます
editor-move-a-part = 盤面の一部を動かす
editor-move-a-part-detail = 最後のツールで選択してドラッグ
editor-keep-your-work = 作品を残す
editor-keep-your-work-detail = 下書きは自動で残ります。「保存」で面がパックに入ります
editor-get-help = 助けを借りる
editor-get-help-detail = 変更のたびにソルバーが調べます。メニューにも機能があります
editor-draw-a-stroke = 続けて描く
editor-draw-a-stroke-detail = ボタンを押したまま動かします。図形は両端で1回ずつ押します
editor-type-a-board = 盤面を文字で入力
editor-type-a-board-detail = # 壁、$ 荷物、. ゴール、@ 主人公、* と + はゴール上、Enterで次の行
editor-choose-a-brush = ブラシを選ぶ
editor-choose-a-brush-detail = 1〜6
editor-select-detail = Shiftと矢印キー
editor-editor = エディタ
editor-my-levels = 自作の面
editor-how-to-edit = 編集のしかた
editor-solver = ソルバー
editor-save = 保存
editor-new-level = 新しい面
editor-drafts = 下書き
editor-no-solution-known = 解答は未発見
drafts-count = 下書き{ $drafts }件
editor-no-drafts = 描いたものは、パックに保存するまでここに残ります。
editor-delete-this-draft = 下書きを削除しますか？
editor-delete-this-draft-text = 「{ $draft }」を完全に削除します。
crates-count = 荷物{ $crates }個
editor-title-of-the-pack = パックのタイトル
editor-move-earlier = 前へ移す
editor-move-later = 後ろへ移す
editor-duplicate = 複製
editor-rename-the-pack = パック名を変更
editor-untitled = 無題
editor-saved-level = 第{ $number }面
editor-changed-level = 第{ $number }面、変更あり
editor-draft = 下書き
editor-goals = ゴール
verdict-blank = まず床か壁を描きましょう
verdict-unknown = 答えはまだ不明です。自分で解くか、ソルバーに長く考えさせましょう
verdict-unsolvable = 解けません
verdict-fewest = 最少{ $pushes }押しで解けます
verdict-solvable = { $pushes }押しで解けます（最少かは不明）
verdict-difficulty = 難易度{ $difficulty }
verdict-least-difficulty = 難易度{ $difficulty }以上
verdict-and-then = { $first }。{ $second }
editor-wall = 壁
editor-floor = 床
editor-crate = 荷物
editor-goal = ゴール
editor-man = 主人公
editor-eraser = 消しゴム
editor-pen = ペン
editor-line = 直線
editor-rectangle = 四角形
editor-move = 移動
editor-erase = 消す
editor-brush = ブラシ
editor-tool = ツール
editor-wall-in = 壁で囲む
editor-test = テスト
editor-watch-the-solution = 解答を見る
editor-trim = 整理
editor-trim-note = 解答に必要のない床、壁、荷物を取り除きます。
editor-make-it-harder-note = 壁とゴールはそのままで、回り道が長い初期配置を提案します。
editor-show-dead-squares = 死にマスを表示
editor-show-what-is-unused = 使わない部分を表示
editor-show-what-is-unused-note = 解答で一度も使わない床と荷物を暗くします。
editor-think-longer = 長く考える
editor-think-longer-note = 2倍の時間で探し直します。
editor-edit-this-level = この面を編集
editor-edit-this-position = この局面を編集

## Widgets and dialogs

typing-key = 入力
typing-shift = Shift
typing-left = 左
typing-right = 右
text-too-long = 入力できるのは{ $limit }バイトまでです
tally = { $solved }/{ $levels }面クリア
widget-scroll = スクロール
map-you-are-here = 現在地：{ $world }
widget-on = オン
widget-off = オフ

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }。
heard-list = { $first }、{ $second }
heard-and-more = { $list }、ほか{ $more }件
heard-labelled = { $label }：{ $value }
heard-place-in-list = { $total }件中{ $number }
heard-stars = 星{ $total }個中{ $stars }個
heard-hollow-stars = 補助あり、{ $stars }
heard-medal = メダルあり
heard-today = 今日
heard-unbound = 割り当てなし
heard-field = { $name }、入力欄
heard-empty = 空欄
heard-wall = 壁
heard-floor = 床
heard-goal = ゴール
heard-crate = 荷物
heard-stored-crate = ゴール上の荷物
heard-you = あなた
heard-you-on-goal = ゴール上のあなた
heard-outside = 外側
heard-beside = { $direction }に{ $thing }
heard-open-floor = 周りはすべて床
heard-in-the-distance = { $direction }、床{ $squares }マスの先に{ $thing }
heard-size = { $rows }行{ $columns }列
heard-stored = ゴール上の荷物、{ $total }個中{ $stored }個
heard-you-are-at = 現在地、{ $square }
heard-cursor-at = { $thing }、{ $square }
heard-stepped = { $direction }
heard-on-a-goal = 足元はゴール
heard-pushed = { $direction }へ押した
heard-pulled = { $direction }へ引いた
heard-onto-goal = 荷物がゴールに入った
heard-off-goal = 荷物がゴールを出た
heard-beyond = 荷物の先は{ $thing }
heard-blocked = { $direction }は不可、{ $cause }
heard-undone = 戻した
heard-at-the-start = 最初に戻った
heard-row = { $number }行目、{ $first }列目から：{ $things }
heard-column = { $number }列目、{ $first }行目から：{ $things }
heard-run = { $thing }{ $count }マス
heard-crates-at = 荷物：{ $squares }
heard-stored-crates-at = ゴール済み：{ $squares }
heard-goals-at = 空きゴール：{ $squares }
heard-squares = { $first }、{ $second }
heard-can-push = { $directions }へ押せます
heard-can-pull = { $directions }へ引けます
heard-cannot-move = 今は動かせません
heard-no-crate-here = ここにも隣にも荷物なし
heard-picked = 荷物を選択。運び先へ移動して決定
heard-no-way = そこへは行けません
heard-in-reach = 到達可能
heard-marked = 印の位置：{ $squares }
heard-route = { $square }の荷物の動かし方：{ $directions }
heard-ask-for-keys = { $key }で画面とキーを読み上げ
heard-ask-the-cursor = { $key }でカーソルを出し、盤面を調べられます

## In a browser

browser-refuses-copy =
    { $what ->
        [board] ブラウザが盤面のコピーを許可しません。ここからコピーしてください：
        [selection] ブラウザが選択範囲のコピーを許可しません。ここからコピーしてください：
        [level] ブラウザが面のコピーを許可しません。ここからコピーしてください：
        [moves] ブラウザが手順のコピーを許可しません。ここからコピーしてください：
        [result] ブラウザが結果のコピーを許可しません。ここからコピーしてください：
       *[link] ブラウザがリンクのコピーを許可しません。ここからコピーしてください：
    }
browser-downloading = { $name } をダウンロード中
browser-large-file = { $name }：ファイルが{ $limit } MiBを超えています
browser-unreadable-file = { $name } を読み込めません。フォルダーは先にzipにしてください
browser-refuses-picker = このブラウザでは、クリック、タップ、キー入力の後でのみファイルを開けます
browser-refuses-paste = ブラウザがクリップボードの読み取りを許可しません。Ctrl+Vなら貼り付けられます
browser-refuses-tab = タブを開けませんでした。ゲームは { $address } にあります
browser-storage-full = 進行状況を保存できていません：ブラウザの容量不足です。「パック」でどれかを外し、完全に削除してください
browser-storage-forbidden = 進行状況を保存できていません：ブラウザが許可していません。設定 > バックアップは使えます

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = 面の描画
job-search-harder-starts = 難しい初期配置の探索
job-search-what-is-not-needed = 不要な部分の探索
job-loading-your-drafts = 下書きの読み込み
job-changing-your-pack = パックの変更
job-looking-for-a-twin = 同じ形の面の検索
job-search-verdict = 解けるかどうかの判定
job-hint = ヒントの準備
job-search-hint = ヒントの探索
job-search-shorter-way = より短い解答の探索
job-looking-for-a-par = 目標の検索
job-search-par = 目標の探索
job-search-fewest-moves = 最少歩数の探索
job-finding-the-dead-squares = 死にマスの判定
job-search-loss = 手詰まりの判定
job-finding-the-way = 経路の探索
job-search-daily-level = デイリーパズルの生成
job-search-new-level = 新しい面の生成
job-writing-the-pack = パックの書き込み
job-storing-the-solutions = 解答の保存
job-adding-the-pack = パックの追加
job-finding-the-pack = パックの検索
job-looking-for-packs = パック一覧の取得
job-reading-the-pack = パックの読み込み
job-changing-your-library = ライブラリの変更
job-opening-the-sound-device = 音声デバイスの準備
job-writing-the-file = ファイルの書き込み
job-reading-the-keyboards-layout = キー配列の読み込み
job-failed = { $job }に失敗。プレイは続けられます
job-making-the-backup = バックアップの作成
job-restoring-the-backup = バックアップの復元
job-loading-your-progress = 進行状況の読み込み
job-key = LetsLogicのキーの保存
job-saving = 保存
job-listing-the-folder = フォルダーの読み込み
job-listing-the-lines = 手順一覧の取得
job-comparing-the-solutions = 解答の比較
job-removing-the-skin = スキンの削除
job-adding-the-skin = スキンの追加

## What is wrong with a board or with moves. Those in lower case end another message

square = { $row }行{ $column }列
direction-left = 左
direction-up = 上
direction-right = 右
direction-down = 下
board-no-man = 主人公なし
board-several-men = 主人公が{ $men }人います。動かせるのは1人だけです
board-no-crate = 主人公が近づける荷物がありません
board-too-few-goals = 荷物（{ $crates }）がゴール（{ $goals }）より多いです
board-gap = { $square }の壁にすき間があります
board-too-large = 盤面が大きすぎます（上限{ $side }×{ $side }マス）
board-unknown-symbol = { $square }に不明な記号 { $symbol } があります
board-of-other-game = { $game }の面です。遊べるのは倉庫番だけです
board-ambiguous-tab = { $row }行目のタブが何マス分かわかりません。スペースに置き換えてください
board-ambiguous-alphabet = 不明な記法です。B はゴール上の荷物ですが、ここでは普通の荷物のようです。その場合は $ と書いてください
board-bad-repeats = 盤面で、{ $cause }
board-bad-solution = 解答で、{ $cause }
board-too-many-solutions = 解答が多すぎます（上限は1面に{ $limit }件）
problem-in-file = 第{ $number }面、{ $file } の{ $line }行目：{ $cause }
problem = 第{ $number }面、{ $line }行目：{ $cause }
flaw-no-man = まだ主人公がいません
flaw-several-men = 主人公が{ $men }人います
flaw-no-crate = まだ荷物がありません
flaw-no-crate-in-reach = 主人公が荷物に近づけません
flaw-spare-crates = 荷物がゴールより{ $crates }個多くあります
flaw-man-outside = 主人公が壁の外にいます
flaw-one-gap = 壁にすき間があります
flaw-not-walled-in = 床が壁で囲まれていません
lurd-not-a-move = { $place }文字目（{ $symbol }）は移動の記号ではありません。l、u、r、d が使えます
lurd-stray-count = 繰り返し回数が0か、繰り返す対象がありません
lurd-unbalanced = かっこが対応していません
lurd-count-too-large = 繰り返し回数が多すぎます（上限{ $limit }）
lurd-too-deep = かっこの入れ子が深すぎます（上限{ $limit }）
lurd-too-long = 歩数が多すぎます（上限{ $limit }）
illegal-move = { $number }歩目（{ $direction }）は動けません：{ $cause }
blocked-by-wall = 壁があります
blocked-crate-against-wall = 荷物の先が壁です
blocked-crate-against-crate = 荷物の先に別の荷物があります
pulls-spare-goals = ゴールが余る面は逆解きできません
pulls-bad-landing = ジャンプの着地点が空いた床ではありません
pulls-late-jump = 最初に引いた後にジャンプしています
pulls-blocked = 壁か荷物が道をふさいでいます
pulls-no-crate = 引く荷物がありません

## Why a file cannot be read. These end another message

pack-gone = ファイルがなくなっています
pack-unread = 読み込めませんでした
system-not-found = 見つかりません
system-permission-denied = 権限がありません
system-already-exists = すでに存在します
system-not-a-folder = フォルダーではありません
system-is-a-folder = フォルダーです
system-read-only = 保存先が読み取り専用です
system-full = 空き容量がありません
system-quota = 容量制限を超えました
system-too-large = ファイルが大きすぎます
system-bad-name = ファイル名が無効です
file-missing = ファイルやフォルダーがありません
file-unreadable = 読み込めません：{ $cause }
file-empty = ファイルが空です
file-binary = バイナリで、面のファイルではありません
file-no-level = 面が見つかりません
file-too-large = 大きすぎます（上限は1ファイル{ $limit } MiB）
file-too-large-unpacked = 展開後のサイズが大きすぎます（上限{ $limit } MiB）
file-too-many-levels = 面が多すぎます（上限は1パックに{ $limit }面）
file-too-many-files = ファイルが多すぎます（上限はzipやフォルダー1つに{ $limit }件）
file-too-many-symbols = 繰り返しを展開すると大きすぎます（上限は1パックでマス数と歩数の合計{ $limit }）
file-not-slc = XMLですが、SLC形式の面データではありません
file-broken-xml = { $line }行目：XMLが不正です：{ $cause }
file-xml-too-deep = XMLの入れ子が深すぎます（上限{ $limit }階層）
file-broken-zip = zipを読み込めません：{ $cause }
file-broken-gzip = gzipファイルを読み込めません：{ $cause }
file-broken-link = リンクが壊れています：{ $cause }
file-folders-too-deep = フォルダーの階層が深すぎます（上限{ $limit }）
broken-bad-tag = タグの形式が不正か、別の要素を閉じています
broken-cut-off = ファイルが途中で終わっています
broken-damaged = 壊れているか、途中で切れています
broken-gzip-too-deep = 入れ子が深すぎます
broken-password = パスワードが必要です
broken-tar = tarアーカイブが入っています。先に展開してください
broken-unknown-compression = 未対応の圧縮形式です。先に展開してください
broken-zips-too-deep = zipの入れ子が深すぎます
error-in-file = { $file }：{ $cause }
link-no-level = `#level=` で始まっていません
link-too-long = { $limit } MiBを超えています
link-broken-escape = `%` の後で切れているか、余分な `%` があります
link-broken-replay = リプレイが手順になっていません
link-broken-challenge = 挑戦状を読み込めません
link-no-such-day = 実在する日付をYYYY-MM-DDの形式で指定してください
skin-file-too-large = ファイルが大きすぎます（スキンの上限は{ $limit } MiB）
skin-too-large = 画像が{ $width }×{ $height }で大きすぎます（上限は一辺{ $limit }ピクセル）
skin-other-format = スキンに使えるのはPNGかBMPの画像です
skin-damaged = 画像を読み込めません：{ $cause }
skin-no-grid = スキンの画像ではありません。床、主人公、荷物、壁のタイルを縦横4つ以上並べる必要があります
nothing-playable = 遊べる面がありません。{ $problem }

## Trouble with saves. These end another message

store-no-home = 保存先のホームフォルダーがありません。HOME を設定してください
store-cannot-write = { $path } に書き込めません：{ $cause }
store-cannot-read = { $path } を読み込めません：{ $cause }
store-damaged = 壊れたファイルを { $path } として残しました。{ $damage }
store-unrepaired = { $path } を修復できません。{ $damage }
store-newer = { $path } は新しいバージョンのゲームのものなので、変更しません
damage-fields = `{ $names }` を読み込めません
damage-line = { $line }行目を読み込めません
damage-levels = 面を読み込めません
own-level-gone = その面はもうパックにありません
backup-of-other-game = このゲームのバックアップではありません
backup-damaged = バックアップが壊れています：{ $damage }
backup-newer = 新しいバージョンのゲームのバックアップです
backup-too-large = バックアップの上限は{ $limit } MiBです
backup-cut-off = 途中で切れているか、索引が壊れています
backup-broken-name = 名前 { $name } が不完全です
backup-escaping-name = 名前 { $name } がフォルダーの外を指しています
backup-not-unpacked = { $name } を展開できません
backup-unreadable = { $name } を読み込めません
backup-missing-files = ファイルが{ $expected }件中{ $found }件しかありません
backup-damage-in-file = { $name } で、{ $damage }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = 荷物をすべてゴールへ運ぼう。タッチ、ゲームパッド、キーボード、マウスで遊べる倉庫番。
page-app-description = 荷物をすべてゴールへ運ぼう。
page-loading = 読み込み中
page-no-javascript = このゲームにはJavaScriptが必要です。
page-try-again = 再試行
page-no-download = ゲームをダウンロードできませんでした。接続を確認してください。
page-no-webgl = このゲームにはWebGL2が必要ですが、このブラウザでは未対応か無効になっています。
page-no-webassembly = このゲームには、WebAssemblyに対応した新しいブラウザが必要です。
page-lost-graphics = ブラウザがゲームの描画を停止しました。進行状況は保存されています。
page-crashed = エラーでゲームが停止しました。ここまでの進行状況は保存されています。
page-screen-reader = スクリーンリーダーで遊ぶ
page-screen-reader-hint = 読み上げを使うには、Shift+Tabを押して「スクリーンリーダーで遊ぶ」を選んでください。

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = はじめの一歩
world-about-first-steps = コツを1つずつ覚える、小さな15面。
level-name-first-push = 最初のひと押し
level-tip-first-push = 荷物に向かって歩くと押せます。すべての荷物をゴールへ運びましょう。
level-name-the-far-side = 向こう側
level-tip-the-far-side = 荷物は押すことしかできません。後ろへ回り込みましょう。
level-name-turning = 方向転換
level-tip-turning = 荷物の向きを変えられるのは、横に回り込めるときだけです。
level-name-mind-the-corner = 角にご用心
level-tip-mind-the-corner = 角に入った荷物は二度と動きません。「戻す」はいつでも使えます。
level-name-along-the-wall = 壁づたい
level-tip-along-the-wall = 長い壁についた荷物は、壁ぞいにしか動かせません。
level-name-side-by-side = 隣どうし
level-tip-side-by-side = 荷物を2つ同時には押せません。まず引き離しましょう。
level-name-back-of-the-bay = 奥から順に
level-tip-back-of-the-bay = いちばん奥のゴールから埋めましょう。
level-name-the-long-way = 急がば回れ
level-tip-the-long-way = 荷物が入り口をふさいだら、別の道を探しましょう。
level-name-overshoot = 行きすぎ
level-tip-overshoot = まずは逆向きに、後ろへ回り込める所まで押しましょう。
level-name-not-yet = まだ早い
level-tip-not-yet = ゴールの荷物をいったん出して、後で戻すこともあります。
level-name-roundabout = ぐるり一周
level-tip-roundabout = 柱をぐるりと回れば、また荷物の後ろに立てます。
level-name-elbow-room = 足の踏み場
level-tip-elbow-room = 押す前に、次はどこに立つかを考えましょう。
level-name-lay-by = ちょっと仮置き
level-tip-lay-by = 片方の荷物をわきに仮置きして、もう片方を運びましょう。
level-name-musical-chairs = いす取りゲーム
level-tip-musical-chairs = 荷物はどのゴールに置いてもかまいません。
level-name-end-of-shift = 仕事じまい
level-tip-end-of-shift = 逆から考えましょう。最後のひと押しはどれでしょう？

world-name-windfall = 実りの庭
world-about-windfall = 小さな庭に荷物が2つ、やがて3つ。
level-name-room-to-turn = 切り返し
level-tip-room-to-turn = 場所を空けましょう。ゴールから離れても、後ろへ回り込める所まで押します。
level-name-round-the-tree = 木のまわり
level-tip-round-the-tree = 回廊を通れば荷物の後ろに立てます。回廊の出口まで押しましょう。
level-name-there-and-back = 行きと帰り
level-tip-there-and-back = この荷物は元のマスを2回通ります。まず道を空け、それからゴールへ。
level-name-one-step-back = 一歩下がって
level-tip-one-step-back = まず場所を空けましょう。荷物の1つは、いったん逆へ押す必要があります。
level-name-pips = りんごの種
level-name-garden-gate = 庭の木戸
level-name-bramble = 野いばら
level-name-wait-your-turn = 順番待ち
level-tip-wait-your-turn = 荷物を1マスだけ動かして仮置きし、もう片方がどくまで待たせましょう。
level-name-round-the-hedge = 垣根の曲がり角
level-name-potting-shed = 園芸小屋
level-name-two-in-a-row = ふたつ並んで
level-tip-two-in-a-row = ゴールへの道は、ゴールから遠ざけるひと押しで始まることがよくあります。
level-name-trellis = ぶどう棚
level-name-short-ladder = 短いはしご
level-name-stepping-stones = 飛び石
level-name-bottom-of-the-basket = かごの底
level-tip-bottom-of-the-basket = 奥から埋めましょう。手前のゴールを埋めると、奥がふさがります。
level-name-the-stump = 切り株
level-name-well-cover = 井戸のふた
level-name-wheelbarrow = 手押し車
level-name-scarecrow = かかし
level-name-molehill = もぐらの山
level-name-hammock = ハンモック
level-name-long-grass = 草むら
level-name-picked-too-soon = まだ青い実
level-tip-picked-too-soon = ゴールの荷物を出しましょう。もう1つの荷物が代わりに入ります。
level-name-figure-of-eight = 8の字
level-name-three-s-a-crowd = 三つどもえ
level-name-crab-apple = 姫りんご
level-name-beanpole = 豆の木
level-name-picnic = ピクニック
level-name-beehive = はちの巣
level-name-cider-press = りんごしぼり
level-name-garden-path = 庭の小道
level-tip-garden-path = 回廊は空けておきましょう。そこからしか後ろに回れない荷物があります。
level-name-bird-bath = 小鳥の水場
level-name-market-day = 市の立つ日
level-name-crooked-branch = 曲がった枝
level-name-lemonade = レモネード
level-name-wasps = スズメバチ
level-name-last-picking = 最後の実
level-name-harvest-supper = 収穫祭

world-name-safe-harbour = やすらぎの港
world-about-safe-harbour = ゴールが隣り合う港。積む順番にご用心。
level-name-inner-berth = 奥の船着き場
level-tip-inner-berth = 奥から埋めましょう。くぼみに押し込めるのは、手前のゴールが空いている間だけです。
level-name-last-aboard = 最後の乗客
level-tip-last-aboard = 荷物を置くと道がふさがるため、最後に埋めるべきゴールがあります。
level-name-clear-the-quay = 岸壁の片付け
level-tip-clear-the-quay = 奥から埋めましょう。まず角、次にその手前のゴールです。
level-name-bollard = もやい綱
level-tip-bollard = どのゴールが最初で、どれが最後かを考えましょう。
level-name-gangplank = 渡り板
level-name-slipway = 進水台
level-name-low-tide = 引き潮
level-name-slack-water = 潮止まり
level-tip-slack-water = くぼみのゴールが先です。そこを埋めるには、どこに立てばよいでしょう？
level-name-lighthouse = 灯台
level-name-dinghy = ボート
level-name-three-abreast = 横並び
level-name-lobster-pot = たこつぼ
level-name-capstan = いかりを上げて
level-name-holding-off = 沖待ち
level-tip-holding-off = 何もふさがない所に荷物を1つ仮置きして、後で取りに戻りましょう。
level-name-dry-dock = 修理ドック
level-name-long-pier = 長い桟橋
level-name-below-decks = 甲板の下
level-name-customs-house = 税関
level-name-ballast = 船底の重し
level-name-lock-gate = 水門
level-tip-lock-gate = 一方通行の扉です。荷物をどけて通り、後で押し戻しましょう。
level-name-calm-water = 夕なぎ
level-name-breakwater = 防波堤
level-name-tugboat = タグボート
level-name-chain-locker = くさり置き場
level-name-top-deck = 甲板の上
level-name-sea-room = 沖へ出て
level-tip-sea-room = 場所を空けましょう。入り口の荷物は、まずゴールから遠ざけます。
level-name-dog-leg = くの字
level-name-shore-leave = 上陸許可
level-name-loose-cargo = 荷くずれ
level-name-far-quay = 向こう岸
level-name-turning-basin = 船回し場
level-name-narrow-channel = せまい水路
level-name-stowage = 積み込み
level-tip-stowage = 奥から埋めましょう。ほかのゴールを通らないと届かないのはどれでしょう？
level-name-fourth-berth = 第四桟橋
level-name-crow-s-nest = 見張り台
level-name-bill-of-lading = 送り状
level-name-spring-tide = 大潮
level-name-full-manifest = 満船

world-name-thin-ice = 薄氷
world-about-thin-ice = ずれている荷物は1つだけ。すぐ終わるはずですが。
level-name-borrowed-goal = 借り物のゴール
level-tip-borrowed-goal = 道をふさぐ荷物をゴールから出しましょう。その荷物には別のゴールがあります。
level-name-shift-along = 席を詰めて
level-tip-shift-along = ゴールは借り物です。入っている荷物を先へ送り、もう1つにゆずりましょう。
level-name-first-drip = 最初のしずく
level-tip-first-drip = ゴールの荷物がもう1つの道をふさいでいます。ゴールから出しましょう。
level-name-nearly-there = あと少し
level-tip-nearly-there = ゴールに入った荷物を、また出すこともあります。
level-name-one-push-away = あとひと押し
level-name-icicle = つらら
level-name-chimney-smoke = えんとつの煙
level-name-relay = リレー
level-tip-relay = ゴールの荷物は遠いゴールへ、もう1つは近いゴールへ運びましょう。
level-name-snow-cone = かき氷
level-name-black-ice = アイスバーン
level-name-snowdrift = 吹きだまり
level-name-mittens = ミトン
level-name-crevasse = クレバス
level-name-cold-storage = 冷凍保存
level-tip-cold-storage = 最初の荷物は、通れるようになったらすぐ仮置きして、後で仕上げましょう。
level-name-sledge-train = そりの行列
level-name-igloo = かまくら
level-name-three-snowmen = 雪だるま三兄弟
level-name-hoar-frost = 樹氷
level-name-cold-cellar = 氷室
level-name-last-floe = 最後の流氷
level-tip-last-floe = 最後に埋めるべきゴールがあります。終わりまで通り道として使うからです。
level-name-hot-cocoa = ホットココア
level-name-snowflake = 雪の結晶
level-name-ski-lift = スキーリフト
level-name-frozen-pipe = 凍った水道
level-name-downhill = 下り坂
level-name-breaking-the-ice = 氷を割って
level-tip-breaking-the-ice = ゴールの荷物をどけて通り、それからどれをどこへ運ぶか考えましょう。
level-name-sleet = みぞれ
level-name-thaw = 雪解け
level-name-whiteout = ホワイトアウト
level-name-pack-ice = 氷の海
level-name-stalactite = 氷の洞くつ
level-name-north-face = 北壁
level-name-snow-chain = 雪の玉突き
level-tip-snow-chain = ゴールの荷物が道をふさいでいます。先へ送れば、別の荷物が代わりに入ります。
level-name-tip-of-the-iceberg = 氷山の一角
level-name-woodpile = まきの山
level-name-permafrost = 永久凍土
level-name-glacier = 氷河
level-name-avalanche = なだれ

world-name-pillars-of-sand = 砂の柱
world-about-pillars-of-sand = どの柱も回り込めます。自分でふさがない限りは。
level-name-round-the-pillar = 柱を回って
level-tip-round-the-pillar = 柱をめぐる回廊で荷物の後ろに立てます。まっすぐゴールを目指さないこと。
level-name-between-columns = 柱と柱の間
level-tip-between-columns = 回り終えるまで、回廊は空けておきましょう。
level-name-two-ways-in = ふたつの入り口
level-tip-two-ways-in = ここから押せない荷物は、回廊を通って後ろへ回り込みましょう。
level-name-the-way-in = 神殿への道
level-tip-the-way-in = どの柱の周りも、できるだけ長く空けておきましょう。
level-name-forecourt = 前庭
level-name-scarab = スカラベ
level-name-obelisk = オベリスク
level-name-cloister = 神殿の回廊
level-tip-cloister = ゴールを埋める前に、回廊をまだ使うかどうか考えましょう。
level-name-sundial = 日時計
level-name-mason-s-yard = 石工の仕事場
level-name-sand-glass = 砂時計
level-name-oasis = オアシス
level-name-dune = 砂丘
level-name-temple-door = 神殿の扉
level-tip-temple-door = この荷物は扉です。押し開けて通り、反対側から閉めましょう。
level-name-colonnade = 列柱
level-name-procession = 祭りの行列
level-name-cartouche = 王の名
level-name-four-posts = 四本柱
level-name-amphora = 水がめ
level-name-stepping-aside = 道をゆずる
level-tip-stepping-aside = 場所を空けましょう。通るには、荷物の1つをわきへどける必要があります。
level-name-palm-shade = ヤシの木かげ
level-name-ramp = 坂道
level-name-granary = 麦の倉
level-name-cistern = ため池
level-name-scribe-s-room = 書記の部屋
level-name-one-by-one = ひとつずつ
level-tip-one-by-one = 荷物は3つ、回廊は1つ。必要なうちは回廊を空けておきましょう。
level-name-portico = 柱の門
level-name-mirage = しんきろう
level-name-caravan = キャラバン
level-name-treasury = 宝物庫
level-name-shaft = 縦穴
level-name-avenue = 参道
level-name-resting-place = ひと休み
level-tip-resting-place = 荷物を1つ経路の外に仮置きし、ほかを運んでから取りに戻りましょう。
level-name-sphinx = スフィンクス
level-name-evening-star = 一番星
level-name-antechamber = 前室
level-name-inner-sanctum = 奥の院
level-name-upturned-pyramid = 逆さピラミッド

world-name-hall-of-mirrors = 鏡の間
world-about-hall-of-mirrors = 部屋は対称。でも、解き方は非対称。
level-name-vestibule-door = 玄関の扉
level-tip-vestibule-door = 荷物を1つ、1マス先に仮置きしましょう。別の荷物が動くまで、そこで待たせます。
level-name-revolving-door = 回転扉
level-tip-revolving-door = また一方通行の扉です。通るためにどけた荷物は、後で戻す必要があります。
level-name-curtsy = おじぎ
level-tip-curtsy = 場所を空けましょう。荷物の1つは、いったんどのゴールからも遠ざけます。
level-name-invitation = 招待状
level-tip-invitation = 部屋の片側で使える手が、反対側でも使えるとは限りません。
level-name-cloakroom = クローク
level-name-picture-frame = 額縁
level-name-candlestick = ろうそく立て
level-name-encore = アンコール
level-tip-encore = 道を空けましょう。ある荷物には、今ほかの荷物があるマスが必要です。
level-name-music-room = 音楽の間
level-name-chandelier = シャンデリア
level-name-hourglass = 金の砂時計
level-name-back-stairs = 裏階段
level-name-bell-tower = 鐘の塔
level-name-back-row = 最後列
level-tip-back-row = 奥から埋めましょう。そこへの道は空けておきます。
level-name-card-table = トランプの席
level-name-tiara = ティアラ
level-name-minuet = メヌエット
level-name-throne-room = 玉座の間
level-name-weathervane = 風見どり
level-name-last-dance = ラストダンス
level-tip-last-dance = 最後に埋めるべきゴールがあります。それを見つけて、逆から考えましょう。
level-name-tea-tray = お茶の時間
level-name-long-gallery = 長い画廊
level-name-butterfly = ちょうちょ
level-name-pirouette = ピルエット
level-name-masquerade = 仮面舞踏会
level-name-changing-partners = パートナー交代
level-tip-changing-partners = ゴールの荷物を出しましょう。そこには別の荷物が入ります。
level-name-sceptre = 王のつえ
level-name-balcony = バルコニー
level-name-east-wing-west-wing = 東の館、西の館
level-name-library = 図書室
level-name-ballroom = 大広間
level-name-triumphal-arch = 勝利の門
level-name-in-the-wings = 出番待ち
level-tip-in-the-wings = 荷物を仮置きして道を空けましょう。先へ運ぶのは、別の荷物が動いてからです。
level-name-battlements = 城壁
level-name-moonlight = 月の光
level-name-looking-glass = 鏡の国
level-name-upstairs-downstairs = 上の階、下の階
level-name-the-grand-gate = 大正門

world-name-deep-seam = 地底の鉱脈
world-about-deep-seam = 大きな面です。正しい順番で倉庫を埋めましょう。
level-name-long-haul = 長い道のり
level-tip-long-haul = 移動はカーソルやタップにおまかせ。荷物を選び、次に運び先のマスを選びます。
level-name-second-thoughts = 思い直して
level-tip-second-thoughts = ここは長く歩きます。「1押し戻す」なら、1押しとその前の移動をまとめて戻せます。
level-name-from-the-far-end = 終わりから
level-tip-from-the-far-end = 終わりから考えましょう。「ツール」で逆解きにして、荷物を倉庫から引き出します。
level-name-pit-head = 坑道の入り口
level-name-out-and-back = 出たり入ったり
level-name-narrow-gauge = トロッコ
level-name-two-shafts = 二本の立て坑
level-name-trapdoor = 落とし戸
level-name-fresh-air = 外の空気
level-name-the-long-drift = 長い坑道
level-name-room-and-pillar = 岩の柱
level-name-lamp-room = ランプ小屋
level-name-winding-gear = 巻き上げ機
level-name-return-airway = 風の帰り道
level-name-rockfall = 落盤
level-name-crosscut = 横穴
level-name-coal-face = 坑道の最前線
level-name-mother-lode = 大鉱脈

world-name-night-freight = 夜の貨物列車
world-about-night-freight = 荷物は最大15個。いちばん大きな面の数々。
level-name-goods-yard = 貨物駅
level-tip-goods-yard = 主人公だけが通る入り口があります。そこに荷物を置いたままにしないこと。
level-name-level-crossing = 踏切
level-tip-level-crossing = 荷物の1つは門です。どけて通り、後で戻しましょう。
level-name-turntable = 転車台
level-tip-turntable = 荷物の向きを変えるには、いったん部屋の外へ出して、入れ直しましょう。
level-name-passing-loop = 行き違い
level-name-signal-box = 信号所
level-name-branch-line = ローカル線
level-name-run-around = 機回し
level-name-reversing-siding = スイッチバック
level-name-buffer-stop = 車止め
level-name-junction = 分岐点
level-name-marshalling = 操車場
level-tip-marshalling = ほとんどの荷物は、まず仮置きが必要です。何もふさがない場所を選びましょう。
level-name-rush-hour = ラッシュアワー
level-name-roundhouse = 機関庫
level-name-outer-circle = 外回り
level-name-last-train = 最終列車
level-tip-last-train = 倉庫は待合室にもなります。入れた荷物をまた出してもかまいません。

theme-name-frost = 雪原
theme-name-harbour = 港
theme-name-high-contrast = 高コントラスト
theme-name-mine = 鉱山
theme-name-orchard = 果樹園
theme-name-palace = 宮殿
theme-name-railway = 鉄道
theme-name-temple = 神殿
theme-name-warehouse = 倉庫
