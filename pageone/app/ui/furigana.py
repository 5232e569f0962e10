"""Readings for every kanji that the games use. A test fails on any that is missing here."""

import re
from functools import cache

# word:reading. What stands around a word in (?…) decides between readings; the plain entry comes last.
_GLOSSARY = r"""
(?<!\d)1人:ひとり (?<!\d)2人:ふたり 7日間:なのかかん 非公式版:ひこうしきばん 世界中:せかいじゅう 反時計:はんとけい
何手目:なんてめ 文字目:もじめ 一度:いちど 両方:りょうほう 以上:いじょう 以下:いか 人数:にんずう 何度:なんど
共有:きょうゆう 勝負:しょうぶ 半分:はんぶん 原作:げんさく 台札:だいふだ 合計:ごうけい 同時:どうじ 同点:どうてん
名前:なまえ 回中:かいちゅう 回数:かいすう 場所:ばしょ 安全:あんぜん 安心:あんしん 審査:しんさ
山分:やまわ 山札:やまふだ 平気:へいき 役札:やくふだ 手札:てふだ 数字:すうじ 整数:せいすう
文字:もじ 日本:にほん 時計:とけい 時間:じかん 本当:ほんとう 点数:てんすう 画面:がめん 相手:あいて 毎回:まいかい
自分:じぶん 自動:じどう 行目:ぎょうめ 表向:おもてむ 計算:けいさん 追加:ついか
通信:つうしん 返事:へんじ 大人数:おおにんずう 店:みせ 止:と 再開:さいかい 順位:じゅんい 最下位:さいかい
上(?=[がげ]):あ 上:うえ (?<=\d)人:にん 人:ひと 何(?=ま):なん 何:なに 入(?=る|りま|っ|ら):はい 入:い
出(?=[るたまてなにや]):で 出:だ (?<=[\dん])勝(?![ちつってた]):しょう 勝:か 少(?=し):すこ 少:すく
数(?=え):かぞ (?<=ム)数:すう (?<=まい)数:すう 数:かず 来(?=る):く 来(?=な):こ 来:き 消(?=え):き 消:け
(?<=\d)色:しょく 色:いろ (?<=かけ)声:ごえ 声:こえ (?<=ロック)中:ちゅう
下:した 中:なか 休:やす 位:い 作:つく 使:つか 先:さき 光:ひか 分:わ 切:き 前:まえ 助:たす 動:うご 友:とも
取:と 受:う 古:ふる 台:だい 合:あ 同:おな 向:む 回:かい 場:ば 多:おお 大:おお 小:ちい 左:ひだり 式:しき 引:ひ
弱:よわ 強:つよ 役:やく 手:て 持:も 捨:す 文:ぶん 新:あたら 明:あか 暗:くら 書:か 札:ふだ 横:よこ 次:つぎ 決:き
点:てん 生:う 番:ばん 目:め 知:し 終:お 組:く 絵:え 続:つづ 考:かんが 表:ひょう 見:み 親:おや 言:い 計:けい
読:よ 負:ま 近:ちか 返:かえ 送:おく 進:すす 配:くば 長:なが 開:ひら 集:あつ 音:おと 順:じゅん 顔:かお 高:たか 秒:びょう
"""
_ENTRIES = [entry.rpartition(":") for entry in _GLOSSARY.split()]


@cache
def _words() -> re.Pattern[str]:
    """Compiling it is slow, and few players need it."""
    return re.compile("|".join(f"({pattern})" for pattern, _, _ in _ENTRIES))


def annotate(markup: str) -> str:
    def ruby(found: re.Match[str]) -> str:
        reading = _ENTRIES[(found.lastindex or 0) - 1][2]
        return f'<ruby>{found[0]}<rt aria-hidden="true">{reading}</rt></ruby>'

    return _words().sub(ruby, markup)
