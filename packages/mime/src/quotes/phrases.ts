/** What mail programs write in one language. Each field lists phrases, parted by `|`; letter case is ignored. */
export interface Phrases {
  /** Starts an attribution, before its date. */
  on?: string
  wrote: string
  /** Stands between dashes, or before a colon, above a quoted or forwarded mail. */
  original: string
  from: string
  date: string
  subject: string
  /** A whole line. `*` stands for one of the `PRODUCTS`. */
  sentFrom: string
  /** The writer says that there are answers inside the quoted mail. */
  inline: string
}

export const PRODUCTS =
  'iPhone|iPad|Android|iOS|Mac|Windows|Outlook|Mail|Yahoo|Gmail|Proton|Samsung|Galaxy|Huawei|BlackBerry|' +
  'Thunderbird|smartphone|phone|mobile|tablet|device'

export const LANGUAGES: Record<string, Phrases> = {
  english: {
    on: 'on',
    wrote: 'wrote|writes',
    original: 'original message|forwarded message|begin forwarded message|original appointment',
    from: 'from',
    date: 'sent|date',
    subject: 'subject',
    sentFrom: 'sent from my *|sent from *|sent from * for *|sent from * on *|get * for *',
    inline:
      'inline|in-line|in line below|in red|in blue|in green|in bold|in caps|in capitals|in yellow|highlighted|' +
      'see below|answers below|answered below|comments below|replies below|responses below|notes below|are below',
  },
  german: {
    on: 'am',
    wrote: 'schrieb|hat geschrieben|folgendes geschrieben',
    original:
      'ursprüngliche nachricht|original-nachricht|originalnachricht|weitergeleitete nachricht|' +
      'anfang der weitergeleiteten nachricht',
    from: 'von',
    date: 'gesendet|datum',
    subject: 'betreff',
    sentFrom: 'von meinem * gesendet|gesendet von * für *|* für * herunterladen',
    inline: 'siehe unten|antworten unten|kommentare unten|unten im text|in rot|in blau',
  },
  french: {
    on: 'le',
    wrote: 'a écrit',
    original: "message d'origine|message original|message transféré|début du message réexpédié",
    from: 'de',
    date: 'envoyé|date',
    subject: 'objet|sujet',
    sentFrom: 'envoyé de mon *|envoyé depuis mon *|envoyé à partir de * pour *|obtenir * pour *',
    inline: 'ci-dessous|dans le texte|en rouge|en bleu',
  },
  spanish: {
    on: 'el',
    wrote: 'escribió',
    original: 'mensaje original|mensaje reenviado|inicio del mensaje reenviado',
    from: 'de',
    date: 'enviado|enviado el|fecha',
    subject: 'asunto',
    sentFrom: 'enviado desde mi *|enviado desde * para *|obtener * para *',
    inline: 'ver abajo|respuestas abajo|respondo abajo|entre líneas|en rojo|en azul',
  },
  portuguese: {
    on: 'em|no dia|às|a',
    wrote: 'escreveu',
    original: 'mensagem original|mensagem encaminhada|início da mensagem encaminhada',
    from: 'de',
    date: 'enviado|enviada|enviada em|data',
    subject: 'assunto',
    sentFrom: 'enviado do meu *|enviado de meu *|obter o * para *',
    inline: 'respostas abaixo|veja abaixo|em vermelho|em azul',
  },
  italian: {
    on: 'il giorno|il',
    wrote: 'ha scritto',
    original: 'messaggio originale|messaggio inoltrato|inizio messaggio inoltrato',
    from: 'da',
    date: 'inviato|data',
    subject: 'oggetto',
    sentFrom: 'inviato da *|inviato dal mio *|inviato da * per *|ottieni * per *',
    inline: 'vedi sotto|risposte sotto|qui sotto|in rosso|in blu',
  },
  dutch: {
    on: 'op',
    wrote: 'schreef|geschreven',
    original: 'oorspronkelijk bericht|doorgestuurd bericht|begin doorgestuurd bericht',
    from: 'van',
    date: 'verzonden|datum',
    subject: 'onderwerp',
    sentFrom: 'verstuurd vanaf mijn *|verzonden vanaf mijn *|verzonden vanuit * voor *|* voor * downloaden',
    inline: 'zie hieronder|antwoorden hieronder|in het rood|in het blauw',
  },
  scandinavian: {
    on: 'den|på',
    wrote: 'skrev',
    original:
      'ursprungligt meddelande|vidarebefordrat meddelande|oprindelig meddelelse|videresendt meddelelse|' +
      'opprinnelig melding|videresendt melding',
    from: 'från|fra',
    date: 'skickat|sendt|datum|dato',
    subject: 'ämne|emne',
    sentFrom: 'skickat från min *|sendt fra min *|skickat från * för *|sendt fra * for *',
    inline: 'se nedan|svar nedan|se nedenfor|svar nedenfor|i rött|i rødt',
  },
  finnish: {
    wrote: 'kirjoitti',
    original: 'alkuperäinen viesti|välitetty viesti',
    from: 'lähettäjä',
    date: 'lähetetty|päivämäärä',
    subject: 'aihe',
    sentFrom: 'lähetetty *sta|lähetetty *ista',
    inline: 'vastaukset alla|punaisella',
  },
  polish: {
    on: 'w dniu|dnia',
    wrote: 'napisał|napisała|pisze|napisana przez',
    original: 'wiadomość oryginalna|oryginalna wiadomość|wiadomość przekazana dalej',
    from: 'od',
    date: 'wysłane|wysłano|data',
    subject: 'temat',
    sentFrom: "wysłane z *'a|wysłane z *a|wysłane z mojego *",
    inline: 'odpowiedzi poniżej|na czerwono',
  },
  czech: {
    on: 'dne',
    wrote: 'napsal|napsala',
    original: 'původní zpráva|původní e-mail|přeposlaná zpráva',
    from: 'od',
    date: 'odesláno|datum',
    subject: 'předmět',
    sentFrom: 'odesláno z iphonu|odesláno z *u',
    inline: 'odpovědi níže|viz níže|červeně',
  },
  russian: {
    wrote: 'написал|написала|пишет',
    original:
      'исходное сообщение|пересылаемое сообщение|пересланное сообщение|начало переадресованного сообщения',
    from: 'от',
    date: 'отправлено|дата',
    subject: 'тема',
    sentFrom: 'отправлено с *|отправлено с моего *|отправлено из * для *',
    inline: 'ответы ниже|см. ниже|по тексту|красным',
  },
  ukrainian: {
    wrote: 'пише|написав',
    original: 'вихідне повідомлення|переслане повідомлення',
    from: 'від',
    date: 'надіслано|дата',
    subject: 'тема',
    sentFrom: 'надіслано з *',
    inline: 'відповіді нижче|червоним',
  },
  turkish: {
    wrote: 'yazdı',
    original: 'özgün ileti|orijinal mesaj|yönlendirilen ileti',
    from: 'kimden|gönderen',
    date: 'gönderildi|tarih',
    subject: 'konu',
    sentFrom: "*'umdan gönderildi|*'imden gönderildi",
    inline: 'cevaplar aşağıda|kırmızı ile',
  },
  arabic: {
    on: 'في',
    wrote: 'كتب',
    original: 'الرسالة الأصلية|رسالة معاد توجيهها',
    from: 'من',
    date: 'تم الإرسال|التاريخ',
    subject: 'الموضوع',
    sentFrom: 'أُرسلت من الـ *|مرسل من *',
    inline: 'أدناه|باللون الأحمر',
  },
  hebrew: {
    on: 'בתאריך',
    wrote: 'מאת|כתב',
    original: 'הודעה מקורית|הודעה שהועברה',
    from: 'מאת',
    date: 'נשלח|תאריך',
    subject: 'נושא',
    sentFrom: 'נשלח מה-* שלי',
    inline: 'תשובות למטה|באדום',
  },
  hindi: {
    wrote: 'ने लिखा',
    original: 'मूल संदेश|अग्रेषित संदेश',
    from: 'प्रेषक',
    date: 'भेजा गया|दिनांक',
    subject: 'विषय',
    sentFrom: 'मेरे * से भेजा गया',
    inline: 'नीचे देखें',
  },
  indonesian: {
    on: 'pada',
    wrote: 'menulis',
    original: 'pesan asli|pesan yang diteruskan',
    from: 'dari',
    date: 'dikirim|terkirim|tanggal',
    subject: 'subjek|perihal',
    sentFrom: 'dikirim dari * saya',
    inline: 'jawaban di bawah',
  },
  vietnamese: {
    on: 'vào',
    wrote: 'đã viết',
    original: 'thư gốc|thư được chuyển tiếp',
    from: 'từ',
    date: 'đã gửi|ngày',
    subject: 'chủ đề',
    sentFrom: 'được gửi từ * của tôi',
    inline: 'xem bên dưới|màu đỏ',
  },
  chinese: {
    on: '在|於',
    wrote: '写道|寫道',
    original: '原始邮件|原始郵件|邮件原件|转发的邮件|轉寄的郵件|下面是被转发的邮件',
    from: '发件人|寄件者|寄件人',
    date: '发送时间|日期|时间|寄件日期|傳送時間',
    subject: '主题|主旨',
    sentFrom: '发自我的*|從我的*傳送|获取 * for *',
    inline: '见下文|見下文|回复如下|回覆如下|红色|紅色|红字|紅字',
  },
  japanese: {
    wrote: 'のメール|のメッセージ|書きました',
    original: '元のメッセージ|転送メッセージ|転送されたメッセージ',
    from: '差出人|送信者',
    date: '送信日時|日時|日付',
    subject: '件名',
    sentFrom: '*から送信|* for * を取得',
    inline: 'インライン|赤字|青字',
  },
  korean: {
    wrote: '작성|쓴 글',
    original: '원본 메시지|원본 메일|전달된 메시지',
    from: '보낸 사람|보낸사람',
    date: '보낸 날짜|날짜',
    subject: '제목',
    sentFrom: '나의 *에서 보냄|내 *에서 보냄',
    inline: '아래 답변|빨간색',
  },
}
