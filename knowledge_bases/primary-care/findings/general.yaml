# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  fever:
    label: fever
    group: fever
    said:
      - feverish
      - (high|a|raised|running) temperature
      - (feels|felt|feeling|been|is) hot
      - hot and cold
      - burning up
      - (pyrexial|febrile)
      - temperatures
      - (bit|very|really|running) hot
      - felt warm
      - hot to touch
      - temps
      - (mild|slight|bit of a) temp
      - fevers
    opposite: [(afebrile|apyrexial), normal (temperature|temp), temperature (normal|fine)]
    never:
      - (hay|rheumatic|glandular|scarlet) fever
      - hot (water|shower|bath|weather|drink|drinks|day|tub|flush|flushes|flash|flashes)
    measured: {of: temperature, present: ">= 37.8", absent: "< 37.5"}
  high-fever:
    label: fever of 39 °C or more
    parent: fever
    said: [high (grade|) fever, very high temperature]
    measured: {of: temperature, present: ">= 39"}
  chills:
    label: chills or rigors
    group: fever
    said:
      - (chills|rigors|shivering|shivery|shivers)
      - teeth chattering
      - shaking chills
      - uncontrollable shaking
      - cannot get warm
  night-sweats:
    label: night sweats
    said:
      - (sweats|sweating|sweat|drenched|soaked|soaking) ~ (night|sheets|pyjamas)
      - sheets .. (wet|wringing|drenched)
  sweating:
    label: sweating
    said: (sweaty|sweats|sweat|clammy|diaphoretic|diaphoresis)
  fatigue:
    label: fatigue
    group: malaise
    background: sometimes
    said:
      - (tired|tiredness|exhausted|lethargic|lethargy|drained|shattered|sluggish|TATT|knackered)
      - (wiped|worn|washed) out
      - (low|little|lack of) energy
      - run down
  malaise:
    label: feeling generally unwell
    group: malaise
    background: sometimes
    said:
      - malaise
      - (feel|feels|feeling|felt|generally) (unwell|rough|awful|terrible|rotten|lousy|ill|dreadful|poorly)
      - (flu like|fluey)
      - under weather
      - off colour
      - (feels|felt) like flu
      - not (himself|herself|myself|right)
  weakness:
    label: general weakness
    group: malaise
    said: [(feel|feels|feeling|felt|generally|generalised|generalized) weak, weak all over]
  body-aches:
    label: aching muscles
    group: malaise
    said:
      - (myalgia|myalgias)
      - (muscle|body) (aches|pain)
      - (aching|ache|aches|hurts) (all over|everywhere)
      - aches and pains
      - everything (aches|hurts)
      - achy
      - (limbs|muscles) (ache|aches|aching)
      - aching (limbs|muscles)
      - hit by (a|) (bus|truck|train)
      - (achey|achiness)
      - generalised aches
  weight-loss:
    label: weight loss
    said:
      - (lost|losing|dropped) .. (weight|kg|kilos|stone|pounds|lb|lbs)
      - (clothes|trousers|jeans) .. (loose|looser|hanging)
      - getting thinner
      - wt loss
      - (lost|losing) wt
      - "down # (pounds|lbs|kg)"
      - (down|dropped) (five|six|seven|eight|ten|twelve|fifteen|twenty) pounds
      - (skinnier|thinner)
    opposite: [weight (stable|steady), wt (steady|stable)]
  weight-gain:
    label: weight gain
    said: [(gained|gaining|put on|putting on) .. (weight|kg|kilos|stone|pounds|lb|lbs), weight .. up]
    never: (feeds|feeding) well .. gaining weight
  poor-appetite:
    label: loss of appetite
    said:
      - (poor|reduced|low|lost|little) appetite
      - off (food|feeds)
      - appetite (down|gone)
      - (eating|feeding|drinking) (less|poorly|little)
      - (refusing|refuses|won't) (to|) (eat|food|feed|feeds)
      - poor (feeding|oral intake|intake)
      - (not|hardly|barely|isn't|stopped) (eating|feeding)
      - no appetite
      - half .. (feeds|bottles)
    opposite:
      - (good|normal|fine) appetite
      - eating and drinking (well|normally|ok|fine)
      - (eating|feeding) (well|normally)
  big-appetite:
    label: increased appetite
    said:
      - (always|constantly|more) hungry
      - eating (more|well) .. (than|loads)
      - (polyphagia|ravenous)
      - (starving|hungry) .. (again|after|afterwards)
      - feeds hungrily
  thirst:
    label: thirst
    group: thirst
    said:
      - (thirsty|polydipsia)
      - drinking (lots|loads|constantly|litres|liters|gallons)
      - drinking .. all time
      - always .. (water|drink|soda) .. hand
      - cannot stop drinking
  polyuria:
    label: passing large amounts of urine
    group: thirst
    said: [polyuria, (large|huge) (amounts|volumes) .. urine, (wetting|wet) bed, bedwetting]
  feels-cold:
    label: feeling the cold
    said: [cold intolerance, (always|constantly) (cold|freezing), (feel|feels|feeling) cold, cold all time]
  feels-hot:
    label: heat intolerance
    said: [(always|constantly) hot, hot all time, cannot (stand|tolerate|bear) heat]
  hot-flushes:
    label: hot flushes
    said: [hot (flush|flushes|flash|flashes), waves of heat]
  pallor:
    label: pallor
    said:
      - (pale|pasty|ashen)
      - (looks|looked|went|turned) (grey|gray|white)
      - (is|he's|she's|been|gone|goes|going) (grey|gray|white)
      - white as .. sheet
      - (v|very) pale
      - (grey|gray) and (clammy|sweaty|sweating)
    never: pale (stool|stools|poo|urine)
  swollen-glands:
    label: swollen glands
    said:
      - (swollen|enlarged|tender|big|large|palpable|shotty|rubbery) (cervical|anterior cervical|posterior cervical|neck|axillary|inguinal|lymph|) (glands|nodes)
      - (lymphadenopathy|adenopathy|LN|LNs)
      - glands .. up
      - glands .. (neck|groin|armpit|armpits)
      - (enlarged|tender|swollen) .. nodes
      - (pea|lump) .. armpit
      - (neck|cervical) glands
      - tender (ant|anterior|) (cervical|) nodes
  neck-lump:
    label: lump in the neck
    said: [(lump|lumps|mass|swelling) ~ neck, supraclavicular (node|mass)]
  goitre:
    label: goitre
    role: sign
    said: [(goitre|goiter), (enlarged|swollen|tender) thyroid, thyroid .. (enlarged|bruit)]
  bruising:
    label: easy bruising
    said:
      - (bruises|bruising) ~ (easily|easy|unexplained|all over|everywhere|multiple|lots|large)
      - bleeding gums
      - gums bleed
      - bruises .. (no known|without|no reason)
      - bruise if
    never: blood thinner
  bone-pain:
    label: bone pain
    said: [(bone|bony|rib|ribs) (pain|tenderness), pain .. bones]
  dehydration:
    label: dehydration
    role: sign
    said:
      - dehydrated
      - dry (mucous membranes|mouth|lips|tongue|MM)
      - sunken (eyes|fontanelle)
      - (fewer|less|few) wet (nappies|diapers)
      - dry (nappies|diapers)
      - skin turgor
      - (mouth|tongue) .. dry
      - eyes sunken
      - (only|just) .. wet (nappies|diapers|nappy|diaper)
      - barely drinking
    opposite: [well hydrated, moist mucous membranes]
  very-ill:
    label: looking very ill
    role: sign
    said:
      - (looks|appears|looking) (toxic|septic|shocked|ill)
      - (toxic|ill) (appearing|looking)
      - (mottled|mottling|floppy)
      - (prolonged|delayed) (cap|capillary) refill
      - (cold|cool) (peripheries|extremities|hands and feet)
      - hands and feet .. (freezing|cold)
      - (limp|lifeless) and
      - (cap refill|capillary refill|CRT) (3|4|5|6)
    opposite: [(looks|appears) well, well appearing, systemically well, (playing|playful), otherwise well]
  irritable:
    label: irritability in a child
    said:
      - (irritable|fussy|grizzly|inconsolable|miserable|clingy|cranky|screaming|screams|unsettled)
      - crying .. (night|constantly|hours|lot)
      - won't settle
  high-pulse:
    label: fast heart rate
    role: sign
    said: (tachycardia|tachycardic|tachy)
    measured: {of: heart rate, present: "> 100", absent: "<= 90", from-age: 10}
  very-high-pulse:
    label: heart rate over 140
    role: sign
    parent: high-pulse
    measured: {of: heart rate, present: "> 140", from-age: 10}
  slow-pulse:
    label: slow heart rate
    role: sign
    said: [(bradycardia|bradycardic), slow (pulse|heart rate), pulse .. slow]
    measured: {of: heart rate, present: "< 50"}
  low-bp:
    label: low blood pressure
    role: sign
    said: [(hypotension|hypotensive), low BP]
    measured: {of: systolic blood pressure, present: "< 95", absent: ">= 105", from-age: 10}
  very-high-bp:
    label: very high blood pressure
    role: sign
    said: [(severely|markedly) hypertensive, "(170|180|190|200|210|220|230|232|240) over #"]
    measured: {of: systolic blood pressure, present: ">= 170", absent: "< 140"}
  fast-breathing:
    label: fast breathing
    role: sign
    said:
      - (tachypnoea|tachypneic|tachypnoeic|hyperventilating)
      - (breathing|breathes) ~ (fast|faster|quickly|rapid|rapidly)
    measured: {of: respiratory rate, present: "> 22", absent: "<= 18", from-age: 10}
  slow-breathing:
    label: slow or shallow breathing
    role: sign
    said: [(slow|shallow) (breathing|breaths|respirations), barely breathing]
    measured: {of: respiratory rate, present: "< 10"}
  low-oxygen:
    label: low oxygen saturation
    role: sign
    said:
      - (hypoxic|hypoxia)
      - (blue|bluish|dusky) lips
      - (cyanosis|cyanosed|cyanotic)
      - (turns|turned|goes|went) blue
    measured: {of: oxygen saturation, present: "< 94", absent: ">= 96"}
  low-temperature:
    label: low body temperature
    role: sign
    said: [(hypothermic|hypothermia), cold to touch, stone cold, thermometer .. (LO|low)]
    measured: {of: temperature, present: "< 35.5"}
  high-glucose:
    label: high blood glucose
    role: test
    said: [(hyperglycaemia|glycosuria), high blood (sugar|sugars), (sugars|glucose|meter) .. high]
    measured: {of: glucose, present: ">= 200", absent: "< 140"}
  low-glucose:
    label: low blood glucose
    role: test
    said: low blood sugar
    measured: {of: glucose, present: "< 65"}
  ketones:
    label: ketones in the breath, blood or urine
    role: test
    said:
      - (ketones|ketonuria|ketotic|Kussmaul)
      - (fruity|sweet|acetone|pear drops) ~ breath
      - deep .. (breathing|breaths|respirations)
  low-haemoglobin:
    label: low haemoglobin
    role: test
    said: [(anaemic|microcytic), low (Hb|ferritin|iron)]
    measured: {of: hemoglobin, present: "< 11", absent: ">= 12.5"}
  high-white-count:
    label: raised white cells or inflammatory markers
    role: test
    said:
      - (leukocytosis|leucocytosis|neutrophilia)
      - (raised|high) (CRP|ESR|WBC|WCC|white cells|inflammatory markers)
