"""Telling a person's name from a topic's, such as 张三 from 近邻, where a file may have either."""

import re

# The common ones, less those that more often begin a term: 计, 支, 解, 练, 简 and the like.
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕"
    "丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃"
    "武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒"
    "阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤阳时穆农司卓古"
    "吉缪车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇"
    "桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥储栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻厉伊仝郜"
    "海阚花权强帅屠豆朴盖廉禹井祖漆巴丰卿国狄索宣晋芮扈晁阙浦戈伏鹿薄邸雍辜羊乌裘亓邰赫杭况那宿鲜印"
    "逯隆茹诸战慕危玉银亢嵇湛宾戎勾茅利於呼居揭干但尉冶斯元束檀衣展阴昝智幸奉植衡富尧闭傅萧阎赖洪"
    "張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蕭蔣葉蘇呂盧鍾譚陸賈韋鄒龍賀顧龔萬錢嚴湯賴莊"
)
_DOUBLE = "欧阳|歐陽|司马|上官|诸葛|东方|皇甫|尉迟|公孙|令狐|慕容|司徒|夏侯|宇文|长孙|端木"
_HAN = r"[\u3400-\u9fff]"
_CHINESE = rf"(?:{_DOUBLE}|[{_SURNAMES}]){_HAN}{{1,2}}|{_HAN}+(?:·{_HAN}+)+"  # slow to compile
_TERMS = re.compile(
    "程序|任务|项目|单元|章节|成绩|全部|时间|周报|应用|金融|管理|文[档件本]|方[差法案]|"
    "高斯|余弦|向量|权重|索引|查找|路径|连续|[欧马][氏式]|.[关题版班组]"
)
_LATIN = re.compile(r"[A-Z][a-z]+(?:[ _-][A-Z][a-z]+){1,2}")


def is_chinese_name(words: str) -> bool:
    return not words.isascii() and bool(re.fullmatch(_CHINESE, words)) and not _TERMS.search(words)


def is_name(words: str) -> bool:
    return is_chinese_name(words) or bool(_LATIN.fullmatch(words))


def may_be_one_person(one: str, other: str) -> bool:
    """As 张三 and 张三改 may, or Li Lei and Lei Li."""
    words, others = ({*re.split("[ _-]", name)} for name in (one, other))
    return words == others or one.startswith(other) or other.startswith(one)
