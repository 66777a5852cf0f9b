typed-seconds = 秒, 秒钟
typed-minutes = 分, 分钟
typed-hours = 时, 小时, 个小时, 钟头, 个钟头
typed-days = 天, 日
typed-not-set = 无, 关, 关闭, 不设, 未设置

allowed-time = { $low }至{ $high }之间的时长
allowed-or-unset = { $allowed }，或“{ value-not-set }”

refusal-no-unit = 分不清“{ $typed }”是小时、分钟还是秒。请给每个数字加上单位，如“{ $example }”。
refusal-unclear-number = 分不清“{ $typed }”里的符号是千位分隔符还是小数点。请只用数字输入整数。
