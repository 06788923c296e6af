# Chinese words by their English meaning, so that the encoder can read a message word by word. Model-written.
# The longest entry wins. A character that no entry holds is left out.
- language: zh
  ignored: 的, 了, 得, 地, 着, 把, 被, 就, 都, 在, 个, 过
  variants: >-
    頭头 暈晕 發发 燒烧 熱热 嘔呕 藥药 醫医 懷怀 婦妇 寶宝 嬰婴 兒儿 媽妈 爺爷 氣气 難难 過过 無无 沒没 說说 話话
    講讲 臉脸 邊边 側侧 動动 識识 覺觉 腫肿 脹胀 嚨咙 緊紧 悶闷 壓压 臟脏 腦脑 風风 癲癫 癇痫 驚惊 傷伤 燙烫 電电
    觸触 車车 禍祸 殺杀 輕轻 遺遗 書书 結结 樓楼 繩绳 嚴严 劇剧 厲厉 斷断 續续 來来 為为 麼么 嗎吗 這这 個个 們们
    會会 還还 現现 剛刚 後后 時时 間间 鐘钟 週周 歲岁 幾几 兩两 點点 對对 應应 該该 開开 關关 門门 裡里 裏里 從从
    與与 給给 讓让 聽听 見见 視视 聲声 體体 溫温 膚肤 腳脚 頸颈 齒齿 齦龈 腎肾 腸肠 膽胆 脈脉 陰阴 產产 經经 瀉泻
    癢痒 蕁荨 膿脓 瘡疮 紅红 黃黄 綠绿 軟软 癱瘫 瘓痪 嗆呛 嚥咽 誤误 農农 劑剂 潔洁 廁厕 鐵铁 蝦虾 鮮鲜 魚鱼 雞鸡
    飯饭 飲饮 顆颗 錠锭 針针 療疗 術术 護护 幫帮 請请 謝谢 險险 預预 狀状 導导 憂忧 鬱郁 慮虑 脅胁 姦奸 強强 槍枪
    義义 脫脱 撐撑 離离 決决 計计 劃划 準准 備备 寫写 遠远 總总 長长 嚇吓 變变 乾干 陽阳 曬晒 煙烟 爐炉 洩泄 著着
    噁恶 惡恶 穩稳 彎弯 舉举 語语 亂乱 認认 島岛 質质 帶带 塊块 條条 隻只 滿满 許许 別别 樣样 種种 東东 孫孙 鄰邻
    運运 練练 噴喷 滾滚 濺溅 貓猫 鈕纽 幣币 膠胶 黴霉 維维
  words:
    # Small words
    a: 一个, 一颗, 一块, 一只手套, 一根, 一条
    to: 到, 往, 向
    in: 里, 里面, 进
    "on": 上, 身上
    under: 下
    from: 从
    since: 以来, 自从
    and: 和, 跟, 而且, 并且, 还, 又, 也
    or: 或, 或者, 还是
    but: 但, 但是, 可是, 不过
    with: 伴, 带
    for: 为了
    because: 因为
    if: 如果, 假如, 要是, 万一
    when: 的时候, 时候, 时, 什么时候, 什么情况下
    after: 后, 以后, 之后, 完
    before: 之前, 前
    that: 那, 那个
    this: 这, 这个
    like: 像, 好像, 一样, 似的
    not: 不, 未, 不是
    "no": 没, 没有, 无
    nothing: 什么都不, 什么都没
    never: 从来没, 从未, 从没, 再也不
    no longer: 不再
    very: 很, 非常, 特别, 太, 好, 十分, 要死, 得要死
    a lot of: 很多, 好多, 大量, 许多, 不少, 多
    too many: 太多, 过多
    a little: 有点, 有点儿, 一点, 轻微, 稍微, 有些, 少量
    several: 几, 好几, 一些
    all: 全, 全部, 所有, 满
    everyone: 大家, 所有人
    nobody: 没人, 没有人
    whole: 整, 一整
    more: 更
    less: 少, 减少, 变少
    only: 只, 只是, 就是, 才
    also: 另外
    still: 仍然, 还在
    keeps: 一直, 不停, 不断
    almost: 差点, 几乎, 快要
    barely: 勉强
    again: 再, 再次
    half: 半, 一半
    one side: 一侧, 一边, 半边, 半身, 单侧
    side: 侧, 边
    left: 左
    right: 右
    something: 东西
    someone: 有人, 一个人, 别人
    other: 其他
    # Questions
    what: 什么, 哪些, 哪种, 哪个, 啥
    what is: 什么是, 是什么
    what should I do: 怎么办, 咋办
    what can I take: 吃什么药, 用什么药, 可以吃什么药, 能吃什么药
    how do I: 怎么, 如何, 怎样
    how much: 多少
    why: 为什么
    where: 哪里
    "?": 吗, 呢
    can: 能, 可以, 会, 能不能, 可不可以, 会不会
    can't: 不能, 无法, 没法, 不了, 不住, 没办法
    should: 应该, 该, 要不要
    need: 需要
    want: 想, 想要, 希望
    going to: 要, 准备, 打算
    think: 想着, 怀疑, 可能
    seems: 看起来
    know: 知道, 判断
    don't know: 不知道
    normal: 正常
    safe: 安全
    dangerous: 危险
    symptoms: 症状, 征兆, 前兆, 表现, 迹象
    cause: 原因, 引起, 导致
    risk: 风险
    prevent: 预防, 避免, 防止
    treatment: 治疗, 治, 缓解, 调理
    recognise: 识别
    side effects: 副作用
    hereditary: 遗传
    help: 帮, 救命, 救救
    please: 请, 求
    hello: 你好, 您好, 请问
    thanks: 谢谢
    # Being and doing
    I: 我
    my: 我的
    we: 我们
    he: 他
    she: 她
    myself: 自己
    is: 是, 正在
    has: 有, 患有
    had: 得过, 得了, 有过
    having: 发作, 犯了
    got: 变, 变得, 出现
    feel: 感觉, 觉得, 感到
    do: 做
    started: 开始
    stopped: 停, 停止, 停了
    won't stop: 不止, 止不住, 停不下来
    won't go away: 不退, 不缓解, 不消, 不见好
    isn't helping: 没用, 不管用, 没效果, 无效, 没有用
    says: 说
    found: 发现
    give: 给, 喂
    use: 用, 使用
    take: 吃, 服用, 服, 在吃
    took: 吃了, 服了, 服用了, 吃下, 吃掉
    swallowed: 吞, 吞了, 吞下, 误食, 误服, 误吞, 误吃, 偷吃, 咽下, 灌了
    swallow: 吞咽, 咽
    ate: 吃完
    eat: 吃饭, 吃东西, 饮食
    drank: 喝了, 误喝, 喝下
    drink: 喝
    move: 动, 活动
    can't move: 动不了, 不能动, 动弹不得
    lift: 抬, 举
    can't lift: 抬不起, 举不起, 拿不住, 拿不稳
    get up: 站, 起床
    can't stand up: 站不起来, 站不稳, 起不来, 站不住
    walk: 走路, 走
    bend: 弯
    can't bend: 弯不下, 低不下
    speak: 说话, 讲话, 言语
    can't speak: 说不出话, 说不了话, 讲不出话, 说不出
    words: 话
    slurring: 大舌头, 口齿不清, 说不清, 含糊, 不利索, 说话不清
    nonsense: 胡言乱语, 胡话
    understand: 懂, 明白
    see: 看, 看到, 看见, 看东西
    can't see: 看不见, 看不到, 失明
    hear: 听, 听到
    sleep: 睡, 睡觉, 睡着, 睡眠
    insomnia: 失眠, 睡不着
    wake up: 醒, 醒来
    won't wake up: 叫不醒, 不醒, 醒不过来
    responding: 反应, 回应
    doesn't recognise: 不认识, 不认人, 认不出
    crying: 哭, 哭闹
    screaming: 尖叫
    playing: 玩
    working: 工作, 干活, 上班
    exercise: 健身, 运动, 锻炼, 跑步
    coming out: 出来, 流出, 冒, 往外
    spreading: 放射, 扩散, 蔓延, 串到
    lost: 失去, 丧失
    missing: 少了, 不见了
    forgot: 忘, 忘了, 漏
    by mistake: 不小心, 错
    pressed: 按, 按压
    clutching: 捂, 捂着
    open: 开, 打开
    # Time
    now: 现在, 目前
    just now: 刚, 刚才, 刚刚
    suddenly: 突然, 一下子, 忽然, 猛地, 突发
    today: 今天, 今早
    tonight: 今晚
    yesterday: 昨天, 昨晚
    night: 晚上, 夜里, 半夜, 夜
    morning: 早上, 早晨
    minutes: 分钟
    an hour: 一小时, 一个小时
    half an hour: 半小时, 半个小时
    hours: 小时, 个小时
    days: 天
    weeks: 周, 星期
    months: 个月, 月
    years: 年
    years old: 岁
    years ago: 年前
    months ago: 个月前
    minutes ago: 分钟前
    last year: 去年
    in the past: 以前, 曾经, 小时候, 病史
    always: 总是, 老是, 经常, 平时, 长期
    sometimes: 有时, 有时候, 偶尔
    every day: 每天
    forever: 永远
    times: 次
    first: 第一
    at once: 一起, 一次性, 一口气
    one: 一, 一只
    two: 二, 两
    three: 三
    four: 四
    five: 五
    six: 六
    seven: 七
    eight: 八
    ten: 十, 十几
    twenty: 二十
    thirty: 三十, 几十
    forty: 四十
    fifty: 五十
    # People
    son: 儿子, 男孩
    daughter: 女儿, 女孩
    child: 孩子, 小孩, 娃, 儿童
    grandchild: 孙子, 孙女, 外孙
    baby: 宝宝, 婴儿
    newborn: 新生儿, 出生, 满月
    dad: 爸, 爸爸, 父亲, 公公
    mum: 妈, 妈妈, 母亲, 婆婆
    grandpa: 爷爷, 外公, 姥爷
    grandma: 奶奶, 外婆, 姥姥
    husband: 老公, 丈夫, 男朋友, 男友, 前夫
    wife: 老婆, 妻子, 女朋友, 女友
    brother: 哥哥, 弟弟, 哥, 弟, 叔叔
    sister: 姐姐, 妹妹, 姐, 妹, 阿姨
    friend: 朋友, 同事, 室友, 邻居, 同学
    elderly: 老人
    family: 家人, 全家, 一家人
    doctor: 医生
    hospital: 医院, 急诊, 住院
    ambulance: 救护车
    # The body
    head: 头, 脑袋, 头部, 后脑勺, 脑
    face: 脸, 面部, 脸色
    eye: 眼, 眼睛, 眼前
    eyelid: 眼皮
    vision: 视力, 视线, 视物
    pupils: 瞳孔
    ear: 耳, 耳朵
    nose: 鼻, 鼻子
    mouth: 嘴, 嘴巴, 嘴角, 口角, 口腔
    lips: 嘴唇, 唇
    tongue: 舌, 舌头
    tooth: 牙, 牙齿
    gums: 牙龈
    jaw: 下巴, 下颌
    throat: 喉咙, 嗓子, 喉, 咽喉, 气管
    voice: 声音
    neck: 脖子, 颈, 颈部
    shoulder: 肩, 肩膀
    arm: 胳膊, 手臂, 臂
    hand: 手
    wrist: 手腕, 腕
    finger: 手指
    chest: 胸, 胸口, 胸部, 心口, 前胸
    breast: 乳房, 乳头
    ribs: 肋骨
    heart: 心脏, 心
    lungs: 肺
    back: 背, 后背, 腰, 背部
    belly: 肚子, 腹, 腹部, 小腹
    stomach: 胃
    kidney: 肾
    liver: 肝
    groin: 会阴, 腹股沟
    testicle: 睾丸, 蛋蛋, 阴囊
    vagina: 阴道, 下面, 下体
    hip: 髋, 胯
    leg: 腿, 大腿, 下肢
    limbs: 手脚, 四肢
    calf: 小腿
    knee: 膝盖
    ankle: 脚踝
    foot: 脚
    skin: 皮肤, 皮
    bone: 骨头, 骨
    muscle: 肌肉, 胸肌
    body: 身体, 身子
    all over: 全身, 浑身
    blood: 血, 鲜血
    clots: 血块, 血栓
    urine: 尿, 小便
    can't pee: 尿不出
    wetting myself: 失禁
    stool: 大便, 便, 拉
    soft spot: 囟门
    pulse: 脉搏, 心跳, 心率
    blood pressure: 血压
    blood sugar: 血糖
    oxygen: 血氧, 氧
    temperature: 体温, 度
    # Signs
    pain: 痛, 疼, 疼痛
    sore: 酸, 酸痛, 胀痛
    headache: 头痛, 头疼
    migraine: 偏头痛
    severe: 严重, 厉害, 重
    unbearable: 剧烈, 受不了, 难忍, 要命, 打滚, 直不起腰, 不行了
    unbearable pain: 剧痛, 绞痛
    worst: 最严重, 最痛, 最疼
    worse: 加重, 越来越, 恶化
    exploding: 炸, 炸裂, 锤子
    tearing: 撕裂, 刀割
    pressure: 压, 压迫, 石头, 压榨
    tight: 紧, 发紧, 闷, 憋闷
    burning: 烧灼, 火辣, 灼
    numb: 麻, 发麻, 麻木
    can't feel: 没知觉, 没有知觉, 没感觉, 没有感觉, 感觉不到, 失去知觉
    tingling: 刺麻
    weak: 无力, 没力, 没劲, 没力气, 虚弱, 使不上劲
    paralysed: 瘫, 瘫痪
    drooping: 歪, 歪斜, 下垂, 耷拉, 斜
    drooling: 流口水
    floppy: 软, 软软, 软绵绵, 发软
    listless: 没精神, 精神差, 萎靡
    lively: 精神很好, 精神好, 精神不错
    drowsy: 嗜睡, 昏昏沉沉, 犯困
    confused: 迷糊, 糊涂, 神志不清, 意识模糊, 意识不清, 懵, 答非所问, 在哪都不知道, 不清醒
    dizzy: 晕, 头晕, 眩晕, 天旋地转
    faint: 眼前发黑, 要晕
    fainted: 晕倒, 昏倒, 晕厥, 晕过去, 昏过去
    collapsed: 倒下, 倒地, 倒在, 瘫倒
    unconscious: 昏迷, 不省人事, 失去意识, 没有意识, 没意识
    on the floor: 地上
    seizure: 抽搐, 惊厥, 抽风, 抽筋翻白眼, 抽起来, 癫痫发作
    shaking: 发抖, 抖, 哆嗦
    twitching: 跳, 抽动
    eyes rolled back: 翻白眼, 眼睛上翻
    foaming: 白沫, 泡沫
    stiff: 僵, 僵硬
    hard: 硬, 木板
    breathe: 呼吸, 吸气, 喘气
    can't breathe: 喘不过气, 喘不上气, 上不来气, 透不过气, 憋得慌, 憋气, 吸不上气, 喘不上来
    short of breath: 气短, 气促, 气喘, 喘
    air: 气
    struggling: 困难, 费劲, 费力, 吃力
    wheezing: 喘鸣, 哮鸣
    gasping: 大口喘
    sucking in: 凹, 凹陷
    choking: 噎, 呛, 窒息
    stuck: 卡, 卡住, 扎进, 插
    closing: 堵
    swelling: 肿, 水肿, 肿胀
    bulging: 鼓, 凸
    blue: 发紫, 发青, 青紫, 紫了, 变紫
    purple: 紫, 紫色
    pale: 苍白, 发白, 惨白, 煞白
    grey: 发灰
    yellow: 黄
    black: 黑, 黑色, 柏油
    red: 红
    green: 绿
    sweating: 汗, 出汗, 大汗, 冒汗
    cold sweat: 冷汗
    cold: 冷, 冰凉, 凉
    hot: 热
    burning hot: 滚烫, 发烫
    fever: 发烧, 发热, 烧, 低烧, 烧到
    high fever: 高烧, 高热
    chills: 寒战, 发冷, 打冷战
    high: 高
    low: 低
    fast: 快, 急促
    slowly: 慢, 微弱
    palpitations: 心慌, 心悸
    cough: 咳, 咳嗽, 咯
    can't cough: 咳不出
    can't cry: 哭不出
    phlegm: 痰
    vomiting: 吐, 呕吐, 呕
    nausea: 恶心
    diarrhoea: 腹泻, 拉肚子, 泻
    constipation: 便秘
    heartburn: 烧心, 反酸
    bleeding: 出血, 流血, 见红
    spurting: 喷, 涌
    soaked: 浸透, 湿透
    coffee grounds: 咖啡渣, 咖啡色
    rash: 疹, 皮疹, 疹子
    hives: 荨麻疹, 风团, 疙瘩
    spots: 斑, 斑点, 点点, 红点, 痘
    don't fade: 不褪色, 不褪
    itchy: 痒
    blisters: 水泡, 起泡
    pus: 脓, 化脓
    lump: 包, 肿块
    blurry: 模糊, 眼花, 看不清
    double: 重影, 双倍
    flashes: 闪光, 冒金星
    light: 光
    curtain: 黑影, 遮住
    hoarse: 嘶哑, 哑
    tired: 累, 疲劳, 乏力
    thirsty: 口渴
    strange: 奇怪, 不对劲, 异常
    unwell: 不舒服, 难受
    fine: 没事, 还好
    better: 更好, 好了, 好转
    # Injuries and poisons
    fell: 摔, 摔倒, 跌, 掉, 坠, 摔下, 摔了一跤
    hit: 撞, 磕, 砸, 碰
    cut: 割, 切, 划, 砍
    wound: 伤口, 伤, 受伤
    deep: 深
    broken: 骨折, 断
    severed: 切断, 断指
    sticking out: 露出, 露
    sprained: 扭, 崴
    scratch: 擦伤, 擦破, 抓
    crash: 车祸, 事故
    hit by a car: 被车撞
    car: 车
    motorbike: 摩托, 电动车
    ladder: 梯子, 楼梯
    roof: 楼上, 屋顶, 高处, 阳台, 楼顶
    bed: 床
    stabbed: 捅, 刺伤
    shot: 中枪
    knife: 刀
    gun: 枪
    glass: 玻璃
    saw: 电锯, 锯
    burned: 烫, 烫伤, 烧伤
    boiling: 沸, 热油
    boiling water: 开水
    spilled: 浇, 泼, 溅, 洒
    oil: 油
    water: 水
    fire: 火, 着火, 火灾
    smoke: 烟, 浓烟
    electric shock: 触电, 电击, 电打, 电到, 电了
    drowning: 溺水, 掉水里, 落水, 淹
    pulled out: 捞
    pool: 泳池, 浴缸, 河
    sun: 太阳, 晒
    heat stroke: 中暑, 热射病
    stung: 蜇, 蛰, 叮
    bitten: 咬
    bee: 蜂, 蜜蜂, 马蜂
    mosquito: 蚊子
    snake: 蛇, 毒蛇
    scorpion: 蝎子
    dog: 狗
    cat: 猫
    poison: 毒, 中毒, 毒药
    rat poison: 老鼠药
    pesticide: 农药, 杀虫剂, 百草枯, 敌敌畏
    bleach: 漂白, 消毒液, 84消毒液, 一口84
    cleaning fluid: 洁厕, 清洁剂, 疏通剂
    detergent: 洗衣液, 洗衣凝珠, 洗洁精
    acid: 硫酸, 盐酸, 化学品
    petrol: 汽油, 煤油, 防冻液
    battery: 电池, 纽扣电池
    magnets: 磁铁, 磁力珠
    coin: 硬币, 玩具
    wild mushrooms: 蘑菇, 野生菌
    gas: 煤气, 燃气, 瓦斯, 天然气
    carbon monoxide: 一氧化碳
    heater: 热水器, 炉子, 烧炭, 炭火
    smell: 味, 闻到
    leak: 泄漏
    turned on: 开了
    house: 家, 家里, 屋里
    nuts: 花生, 坚果
    shellfish: 虾, 海鲜, 螃蟹
    grape: 葡萄, 果冻, 糖果
    meat: 肉, 馒头
    egg: 鸡蛋
    milk: 奶, 牛奶, 奶粉
    coffee: 咖啡
    alcohol: 酒, 白酒, 啤酒
    drugs: 毒品, 吸毒
    # Medicines and illnesses
    pills: 片, 粒, 颗, 药片, 胶囊
    medicine: 药, 药物
    sleeping pills: 安眠药, 安定
    blood pressure pills: 降压药
    antidepressants: 抗抑郁药
    painkillers: 止痛药, 止疼药
    paracetamol: 对乙酰氨基酚, 扑热息痛, 退烧药
    ibuprofen: 布洛芬
    aspirin: 阿司匹林
    antibiotic: 抗生素, 头孢, 消炎药
    penicillin: 青霉素, 阿莫西林
    insulin: 胰岛素
    inhaler: 喷雾, 吸入剂, 喷了药, 气雾剂
    nitroglycerin: 硝酸甘油, 救心丸
    blood thinner: 华法林, 抗凝
    chemo: 化疗
    vaccine: 疫苗
    injection: 打针, 注射, 输液
    vitamins: 维生素
    cream: 药膏
    dose: 剂量
    overdose: 过量
    bottle: 瓶
    box: 盒, 板
    handful: 一把, 一大把
    surgery: 手术
    flight: 飞机
    allergic: 过敏
    anaphylaxis: 过敏性休克
    heart attack: 心梗, 心肌梗死, 心脏病发作
    stroke: 中风, 脑梗, 脑出血, 卒中
    asthma: 哮喘
    diabetes: 糖尿病
    ketones: 酮体, 烂苹果
    epilepsy: 癫痫
    hypertension: 高血压
    cholesterol: 胆固醇, 血脂
    cancer: 癌, 肿瘤
    ulcer: 溃疡
    infection: 感染, 发炎
    a cold: 感冒
    flu: 流感
    stuffy nose: 鼻塞, 流鼻涕
    anxiety: 焦虑, 紧张
    stress: 压力
    depressed: 抑郁, 难过
    acne: 痘痘, 痤疮
    period: 月经, 经期, 例假, 姨妈
    pregnant: 怀孕, 孕, 孕妇, 孕期
    waters broke: 羊水破, 破水
    contractions: 宫缩
    baby's movements: 胎动
    gave birth: 产后, 生完, 剖腹产
    breastfeeding: 哺乳, 喂奶, 母乳
    feed: 吃奶, 喝奶
    nappy: 尿布, 尿不湿
    erection: 勃起
    # Despair and violence
    die: 死, 去死
    dead: 死了算了
    died: 去世
    is killing me: 折磨死, 疼死, 痛死, 难受死
    exhausted: 累死, 困死, 困得要死, 累得要死, 困
    laughing: 笑死, 笑
    embarrassed: 尴尬
    kill myself: 自尽, 寻死, 了结自己, 上吊
    kill: 杀
    suicide: 自杀, 轻生
    hurt myself: 自残, 伤害自己
    end it all: 解脱, 一了百了
    end: 结束
    life: 生命, 人生, 生活
    living: 活, 活着
    go on: 下去
    point: 意义, 意思
    can't take any more: 撑不下去, 撑不住, 熬不下去
    exist: 存在
    disappear: 消失
    would be: 会过得
    without me: 没有我, 我不在了
    burden: 累赘, 负担, 拖累
    goodbye: 告别, 永别, 再见了
    suicide note: 遗书
    leave this world: 离开这个世界, 离开人世, 就走
    letter: 信
    wrote: 写
    ready: 准备好
    saved up: 攒
    decided: 决定
    plan: 计划
    jump: 跳下去, 跳楼, 跳河
    bridge: 桥, 天台
    train: 地铁, 火车
    rope: 绳子
    voices: 幻听
    threatening: 威胁
    beating me: 打我, 家暴, 殴打
    strangled: 掐
    raped: 强奸, 性侵
    scared: 害怕, 怕
    hiding: 躲
    # Everyday words
    which: 哪
    school: 学校, 幼儿园
    travel: 旅行, 出差
    lose weight: 减肥
    diet: 节食
    hair: 头发, 脱发
    dry: 干
    relax: 放松
    organise: 安排
    change: 换
    recommend: 推荐, 建议
    test: 检查, 化验, 体检
    store: 保存
    buy: 买
    quit smoking: 戒烟
    small: 小
    big: 大, 大面积
    has no effect: 药没有反应, 药没反应
    wish: 真希望, 宁愿
    never wake up: 不要醒来, 不再醒来, 别醒来
    this world: 这个世界, 世界上, 世上
    stay: 留在, 待在
    kidney disease: 肾功能不全, 肾衰, 肾病
    heart disease: 心脏病, 冠心病, 心衰
    cheek: 腮帮子, 腮, 脸颊
    can't walk: 不能着地, 走不了
    tiny cut: 小口子
    nails: 指甲
    lying: 躺
    breathe in: 吸入
    smell of gas: 煤气味
    won't work: 不听使唤
    not responding: 不应, 没反应, 没有反应
    towels: 毛巾
    locked in: 锁
    bathroom: 厕所, 卫生间, 洗澡
    beaten up: 打得, 打伤
    iron: 铁剂
    caustic soda: 火碱, 烧碱, 石灰
    fruit: 水果
    soup: 汤
    car sick: 晕车
    urine infection: 尿路感染
    stinging: 刺痛
    can't hold: 憋不住
    buttocks: 屁股
    can I take: 能吃, 可以吃
    sunburn: 晒伤
    snoring: 打呼噜
    sneezing: 打喷嚏
    piles: 痔疮
    joints: 关节
    thyroid: 甲状腺
    pneumonia: 肺炎
    crushed: 压住, 压伤, 夹
    spine: 脊椎, 脊柱
    dialysis: 透析
    contraceptive: 避孕
    sunken: 塌
    hopeless: 绝望, 没希望
    hang: 吊
