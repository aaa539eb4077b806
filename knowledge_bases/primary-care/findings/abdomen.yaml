# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  abdominal-pain:
    label: abdominal pain
    said:
      - (abdominal|stomach|gut|tum) (pain|ache|cramps|cramping|discomfort|sore|tenderness|tender)
      - (stomachache|bellyache)
      - (pain|cramps|cramping|discomfort|ache) (L|R|side|L side|R side|middle|whole|central|) (abdomen|stomach)
      - (pain|cramps|cramping|discomfort|ache) .. (in|across|of|over|around|round|into) (abdomen|stomach)
      - (pain|cramps|cramping|discomfort|ache) (across|around|round|into|all over|low|low down) (abdomen|stomach)
      - (abdomen|stomach) (really|so|bit|diffusely|generally|all|soft but|soft and|exam|) (hurts|painful|tender|sore)
      - (abdomen|stomach) (really|) (killing|cramps|crampy|aches)
      - (abdomen|stomach) .. (and|+|with|shows|demonstrates) (tender|tenderness)
      - (sore|tender|painful) (abdomen|stomach)
    opposite:
      - abdomen soft (and|,|) (nontender|non tender)
      - SNT
    never:
      - (empty|lying on|lie on) stomach
      - abdominal (CT|ultrasound|x ray)
  epigastric:
    label: pain in the upper middle abdomen
    parent: abdominal-pain
    said:
      - (epigastric|epigastrium|upper abdomen|upper stomach) (pain|ache|discomfort|tenderness|tender|burning|cramps)
      - (pain|ache|discomfort|tender|tenderness|burning|gnawing) .. (epigastric|epigastrium)
      - (pain|ache|discomfort|tender|tenderness|burning|gnawing) .. (upper|top of|pit of) (abdomen|stomach)
    details:
      - (below|under|beneath) (breastbone|sternum)
      - (epigastric|epigastrium)
      - (upper|top of|pit of) (abdomen|stomach)
    never: (right upper|R upper|left upper|L upper) (abdomen|stomach)
  right-upper:
    label: pain in the right upper abdomen
    parent: abdominal-pain
    said:
      - (right upper quadrant|RUQ) (abdominal|) (pain|ache|discomfort|tender|tenderness)
      - (right hypochondrium|right subcostal) (abdominal|) (pain|ache|discomfort|tender|tenderness)
      - (right upper|R upper|upper right) abdomen (pain|ache|discomfort|tender|tenderness)
      - (pain|ache|discomfort|tender|tenderness) .. (right upper quadrant|RUQ|right hypochondrium|right subcostal)
      - (pain|ache|discomfort|tender|tenderness) .. (right upper|R upper|upper right) (abdomen|stomach)
      - (pain|ache|hurts|tender|tenderness) .. (under|below|beneath) (right|R) (ribs|rib|ribcage|costal)
      - (pain|ache|hurts|tender|tenderness) .. (under|below|beneath) ribs (right|R)
      - (it|it's) (right upper|upper right) abdomen
    details:
      - (right upper quadrant|RUQ|right hypochondrium|right subcostal|upper right)
      - (right upper|R upper) (abdomen|side)
      - (under|below|beneath) (right|R) (ribs|rib|ribcage|costal)
      - (under|below|beneath) ribs (right|R)
      - right side .. under ribs
    never:
      - upper right (arm|chest|back|tooth|molar|thigh|lobe)
      - back (pain|) under ribs
  right-lower:
    label: pain in the right lower abdomen
    parent: abdominal-pain
    said:
      - (right lower quadrant|right iliac fossa|RIF|RLQ) (abdominal|) (pain|ache|discomfort|tender|tenderness)
      - (right lower|R lower|lower right) abdomen (pain|ache|discomfort|tender|tenderness)
      - right (adnexal|pelvic) (pain|ache|tender|tenderness)
      - (pain|ache|tender|tenderness|guarding) .. (right lower quadrant|right iliac fossa|RIF)
      - (pain|ache|tender|tenderness|guarding) .. (RLQ|right adnexal|McBurney's)
      - (pain|ache|tender|tenderness) .. (right lower|R lower|lower right) (abdomen|stomach)
      - (pain|ache) (low|low down) right (side|hand side)
      - (pain|ache) lower right side
      - (McBurney|McBurney's|Rovsing|Rovsing's) .. (positive|tender|tenderness)
      - (it|it's) (right lower|lower right) abdomen
    details:
      - (right lower quadrant|right iliac fossa|RIF|RLQ|McBurney|McBurney's|Rovsing|right hip bone)
      - (right lower|R lower) (abdomen|side)
      - (lower|bottom|low|low down) (right|R)
      - right side (low|lower)
    never:
      - (lower|bottom|low|low down) (right|R) (side|) (back|chest|leg|foot|arm|jaw|mouth|tooth|ribs|lobe|eyelid)
      - right side lower (back|chest|leg|jaw|ribs)
  left-lower:
    label: pain in the left lower abdomen
    parent: abdominal-pain
    said:
      - (left lower quadrant|left iliac fossa|LIF|LLQ) (abdominal|) (pain|ache|discomfort|tender|tenderness)
      - (left lower|L lower|lower left) abdomen (pain|ache|discomfort|tender|tenderness)
      - left (adnexal|pelvic) (pain|ache|tender|tenderness)
      - (pain|ache|tender|tenderness|guarding) .. (left lower quadrant|left iliac fossa|LIF|LLQ|left adnexal)
      - (pain|ache|tender|tenderness) .. (left lower|L lower|lower left) (abdomen|stomach)
      - (pain|ache) (low|low down) left (side|hand side)
      - (pain|ache) lower left side
      - left lower abdomen and .. pain
      - (it|it's) (left lower|lower left) abdomen
    details:
      - (left lower quadrant|left iliac fossa|LIF|LLQ)
      - (left lower|L lower) (abdomen|side)
      - (lower|bottom|low|low down) (left|L)
      - left side (low|lower)
      - lower abdomen pain (left|L) side
    never:
      - (lower|bottom|low|low down) (left|L) (side|) (back|chest|leg|foot|arm|jaw|mouth|tooth|ribs|lobe|eyelid)
      - left side lower (back|chest|leg|jaw|ribs)
      - (mass|masses) left lower quadrant
      - life
  pelvic-pain:
    label: pain or pressure low in the abdomen or pelvis
    parent: abdominal-pain
    said:
      - pelvic (pain|ache|cramping|discomfort|tenderness)
      - period (type|like) (pain|cramps)
      - (suprapubic|hypogastric|lower abdomen|low abdomen|lower stomach) (pain|ache|cramps|discomfort|tender|tenderness)
      - (suprapubic|lower abdomen|pelvic) pressure
      - (pain|ache|cramps|discomfort|tender|tenderness|pressure|heavy) .. (suprapubic|suprapubically|hypogastric)
      - (pain|ache|cramps|discomfort|tender|pressure|heavy) .. (lower|low|low down|bottom of) (abdomen|stomach|pelvis)
      - (pain|ache|cramps|discomfort|tender|tenderness|pressure) .. (over|above) (bladder|pubic)
      - suprapubic .. (uncomfortable|sore)
    details:
      - (suprapubic|hypogastric)
      - (lower|low|low down|bottom of) (abdomen|stomach|pelvis)
      - (over|above) (bladder|pubic)
    never: suprapubic (cath|catheter|tube)
  migrating:
    label: pain at the navel or moving to the right lower abdomen
    parent: abdominal-pain
    details:
      - (periumbilical|peri umbilical)
      - (pain|ache|bellyache|started|began|first|initially) .. (umbilicus|umbilical|navel|belly button)
      - (round|around) (umbilicus|navel|belly button)
      - (moved|migrated|migrating|shifted|migrates) .. (right|R|RIF|RLQ)
      - (localised|localized|localizing|localising) to (right lower|RIF|RLQ|right iliac)
    never:
      - umbilical (hernia|cord)
      - right (upper|shoulder|arm|leg)
  guarding:
    label: guarding or rebound tenderness
    role: sign
    parent: abdominal-pain
    said:
      - (guarding|peritonism|peritonitic|rebound)
      - peritoneal (signs|irritation)
      - (rigid|board like) abdomen
      - abdomen .. (rigid|board)
    opposite:
      - abdomen soft
      - soft abdomen
    never:
      - rebound (headache|headaches|congestion|insomnia|anxiety|hypertension)
      - (muscle|paraspinal|neck|knee) guarding
      - guarding (arm|shoulder|neck|knee|wrist|hip|leg)
  murphy:
    label: Murphy's sign
    role: sign
    parent: abdominal-pain
    said:
      - (Murphy|Murphy's) (sign|positive|negative|pos|neg|+)
      - (positive|negative) (Murphy|Murphy's)
      - inspiratory arrest
      - catches breath .. (pressed|palpated|palpation)
  to-shoulder:
    label: pain that spreads to the shoulder or is at its tip
    said:
      - shoulder tip
      - tip of shoulder
      - (radiates|radiating|radiation|spreads) .. (shoulder|scapula)
      - (goes|going|round|up|through|shoots) (to|into) (L|R|) (shoulder|scapula)
      - (pain|ache|aches) .. into (L|R|) (shoulder|scapula)
      - into (jaw|neck|arm) (and|+) .. shoulder
    never: (radiates|radiating|spreads) from .. shoulder
  fatty-food:
    label: symptoms after fatty food
    role: feature
    said:
      - (after|with|following|by|worse|eats|ate) .. (fatty|greasy|fried|rich) (food|meal|dinner|fish|takeaway)
      - (fatty|greasy|fried|rich) (food|meal|dinner) .. (sets|triggers|brings|makes|worse|worsens)
      - (after|following) .. (fish and chips|fry up)
  eases-with-food:
    label: symptoms that come with hunger or ease with food
    role: feature
    said:
      - (better|relieved|eases|eased|improves|settles) (by|with|after|on|when|if) (I|he|she|) (eating|food|milk|meals)
      - (eating|food|milk|snack) (helps|eases|relieves|settles)
      - (eating|food|milk) makes it better
      - (pain|worse|ache|burning|gnawing) .. (empty stomach|when hungry)
      - hunger pain
  eases-with-stool:
    label: pain that eases on passing stool
    role: feature
    said:
      - (better|relieved|eases|improves|relief|settles) .. (defecation|bowel movement|opening bowels|bowels opened)
      - (better|relieved|eases) (after|by|with|once|when) .. (poo|poop|passing stool|toilet|BO|BM)
      - (improves|relief|settles) (after|by|with|once|when) .. (poo|poop|passing stool|toilet|BO|BM)
      - (cramp|cramps|pain) .. (goes|eases|better) after (going|BO|bo|BM|poo|poop|stool)
  flank-pain:
    label: flank pain
    said:
      - (flank|loin|kidney) (pain|tenderness|tender|ache)
      - (CVA|costovertebral|costovertebral angle|renal angle) (tenderness|tender)
      - tender .. renal angle
      - (pain|ache) .. (left|right) side of back
      - back .. under ribs
      - (pain|ache|tender) .. (flank|loin)
      - (pain|ache|tender) (around|round|near|) (L|R|) kidney
      - (pain|ache) in (left|right) side
    never:
      - (low|lower) .. side
      - side of (jaw|elbow|wrist|head|face|chest|breast|neck|throat|knee|hip|foot|tongue)
      - side of (ribs|ribcage|nose|mouth|ear|eye|leg|arm|hand|ankle|shoulder|abdomen|stomach|groin|scrotum|body)
      - side .. (breathe|breath)
      - kidney (disease|function|failure|infection|stones)
  to-groin:
    label: pain that spreads to the groin
    said:
      - loin to groin
      - (radiates|radiating|radiation|spreads|shoots|shooting) .. (groin|testicle|labia|scrotum)
      - (goes|going|down|round|moves) (to|into|towards) (L|R|) (groin|testicle|labia|scrotum)
      - (pain|ache|waves) .. (into|towards) (L|R|) (groin|testicle|labia|scrotum)
    never: (rash|redness|itch) .. (spreads|spread|spreading)
  restless-pain:
    label: pain that makes them restless
    role: feature
    said:
      - cannot (get comfortable|find .. position)
      - cannot (keep|lie|sit|stay) still .. pain
      - pain .. cannot (keep|lie|sit|stay) still
      - cannot (keep|lie) still
      - writhing
      - pacing (about|around|up and down|floor|room)
      - (been|keeps|kept|was|is) pacing
      - rolling (around|about) .. (pain|agony|floor)
      - restless with pain
    never:
      - writhing movements
      - (fidgety|anxious|agitated) .. (cannot|pacing)
      - hands writhing
  nausea:
    label: nausea
    group: nausea
    said:
      - (nauseous|nauseated|queasy)
      - (feel|feels|feeling|felt) sick
      - N (+|&|/|and) V
      - sick to stomach
      - (feels|felt|feeling) (a|) bit sick
  vomiting:
    label: vomiting
    group: nausea
    said:
      - (vomited|vomits|vomit|emesis|retching|puking|puked)
      - (throwing|threw|thrown|throw|throws) up
      - N (+|&|/|and) V
      - D (+|&|and) V
      - (vom|voms|vomitting|vomitted)
      - "sick x #"
      - (been|being|was) sick
      - cannot keep .. (anything|nothing|food|fluid|fluids|water|tablets|tabs|meds|it|much|thing) .. down
      - (brought|bringing|brings) up (everything|dinner|breakfast|lunch|food|undigested food)
      - "sick (twice|two times|three times|four times|five times|several times|# times)"
    never:
      - (been|being|was) sick (for|lately|recently|to stomach)
      - sick with (flu|cold|fever|cough|virus)
      - (off|called in|phoned in) sick
      - (want|wants|going|about) to (puke|vomit|throw up)
  projectile:
    label: projectile vomiting
    parent: vomiting
    said:
      - projectile
      - (forceful|forcefully) ~ (vomiting|vomits)
      - (shoots|shooting|flies) .. across (room|couch|sofa|floor|cot|bed|table)
      - olive (shaped|sized|like) (mass|lump)
    details: increasing force
  bilious:
    label: green or faeculent vomit
    parent: vomiting
    said:
      - (bilious|faeculent|feculent)
      - (green|bile) ~ (vomit|vomiting|vomited|vomits)
    never: green (sputum|phlegm|mucus|stool|stools|poo|diarrhoea|discharge|snot)
  haematemesis:
    label: vomiting blood
    parent: vomiting
    said:
      - haematemesis
      - coffee (ground|grounds)
      - blood in (vomit|sick)
      - (brought|bringing) up .. bright red blood
      - (vomited|threw up|throwing up|thrown up) (up|) (fresh|bright red|red|dark|frank|with|streaks of|lot of|) blood
      - (vomited|threw up|throwing up) .. (bowl|cup|cupful|pint|amount) of .. blood
      - (bloody|blood stained|blood streaked) (vomit|emesis)
    never:
      - (vomiting|vomit) blood (in stool|in urine|pressure|test|tests|sugar)
      - (cough|coughed) .. (brought|bringing) up
  posseting:
    label: bringing up milk after feeds
    said:
      - (spits|spitting|brings|bringing) up .. (milk|feeds|feed|feeding)
      - (posseting|possets|possetting)
      - (regurgitates|regurgitation) .. (milk|feeds|feed|formula)
      - (arches|arching) back .. (feed|feeds|feeding|bottle|cries|screams)
      - (feed|feeds|feeding|bottle) .. (arches|arching)
  diarrhoea:
    label: diarrhoea
    said:
      - (loose|watery|runny|liquid) (stool|stools|motions|poo|poos|poop|bowels|bowel movements|nappies)
      - (got|had|have|has) runs
      - D (+|&|and) V
      - (looser|explosive) .. (stools|poo|motions)
      - (diarrhoea|diarrohea|diarhoea|diarrhoa|diarroea)
      - loose (BO|bowel motions)
    opposite:
      - bowels (normal|fine|ok|regular)
      - normal (bowels|stools|bowel habit)
    never:
      - runs of
      - bowel (wall|sounds)
      - (had|have|has) a run
      - (have|has|had|got) (been|) running
  bloody-diarrhoea:
    label: diarrhoea with blood
    parent: diarrhoea
    said:
      - dysentery
      - diarrhoea (with|containing|w|+|and now|now|turned|) (fresh|bright red|streaks of|) (blood|bloody)
      - (bloody|blood|blood stained|blood streaked) (watery|) diarrhoea
      - (loose|watery|runny) (stool|stools|poo|motions) (with|w|w /|+) blood
      - (loose|watery|runny) (stool|stools|poo|motions) w/ blood
    details:
      - blood (and|+|&) (slime|mucus)
      - (slime|mucus) (and|+|&) blood
      - blood mixed
      - (blood|bloody) (stool|stools|poo|motions)
    never: blood (pressure|test|tests|sugar|count)
  constipation:
    label: constipation
    said:
      - constipated
      - (straining|strain) .. (stool|toilet|poo|bowels)
      - (hasn't|haven't|not) (opened bowels|pooed|pooped|had bowel movement)
      - no bowel (movement|movements)
      - BNO
      - (hard|pellet|pellets) ~ (stool|stools|poo|poos|poop)
      - rabbit droppings
      - bunged .. up .. (bowels|days)
      - bowels (not|haven't|hasn't) (opened|moved)
    never:
      - (fever|temperature|temp|came|come|comes|went|get|got|go|goes) back up
      - hard to (flush|tell|say)
      - noted
  no-wind:
    label: failure to pass wind or tinkling bowel sounds
    said:
      - (obstipation|tinkling)
      - absolute constipation
      - high pitched bowel sounds
      - (not|cannot|hasn't|haven't|nor|stopped) .. (pass|passed|passing|break|broken) (wind|gas|flatus)
      - (not|cannot|hasn't|haven't|stopped) (pass|passed|passing) .. (or|nor|/) (wind|gas|flatus)
      - no (stool or|poo or|) flatus
      - no (stool|poo|bowel movement) (or|nor|/) (wind|gas)
      - no (wind|gas) (passed|since|for)
    never: noted
  bowel-change:
    label: change in bowel habit
    said:
      - (change|changed|altered) ~ (bowel habit|bowel habits|bowels)
      - (alternating|alternates|alternate) .. (constipation|diarrhoea|loose)
      - (narrow|thin|thinner|pencil|narrower) stools
      - tenesmus
      - (looser|more frequent) .. (stools|motions)
      - bowels .. (changed|looser|different)
      - incomplete (evacuation|bowel emptying|rectal emptying)
      - (sense|feeling|sensation) of incomplete emptying
    never: incomplete emptying of bladder
  bloating:
    label: bloating
    said:
      - (bloated|distended|distension|distention|gassy|flatulence|windy)
      - (swollen|bigger) (abdomen|stomach)
      - (tons|lots|lot) of (gas|wind)
      - (blow|blows|blown) up like .. balloon
      - (stomach|abdomen) looks big
    never:
      - (distended|distension|distention) (neck|jugular|veins|bladder)
      - (vein|veins|venous|JVP|bladder) (distended|distension|distention)
      - windy (day|weather|outside)
      - (face|legs) bloated
      - distended (appendix|gallbladder|loop|loops)
  early-fullness:
    label: feeling full quickly
    said:
      - early satiety
      - full (up|) (quickly|so quickly|really quickly|easily)
      - full .. (few bites|few mouthfuls|small meal|small amount|small portion|half a meal)
  rectal-bleeding:
    label: blood in the stool
    said:
      - (haematochezia|PR bleeding|rectal bleeding|PR bleed)
      - (bloody|maroon|redcurrant|currant jelly) (stool|stools)
      - (redcurrant|currant) jelly
      - blood .. (stool|stools|poo|poop|wiping|wipe|rectum|PR|back passage|motions)
      - blood .. (on|in|into) (toilet|paper|pan|bowl|nappy|diaper)
      - bleeding (from|per|) (bottom|back passage|rectum|anus|bum)
      - (stools|stool|poo|motions) .. (with|w|contain|contains|streaked|+) .. blood
      - (stools|stool|poo|motions) (with|w /|contain|contains|+|) (dark|fresh|bright red|) blood
      - (BRBPR|PRB)
      - blood (and|+|&) slime
      - (stool|stools|poo|motions) w/ blood
    never:
      - bowl of
      - blood (pressure|test|tests|sugar|count|culture|cultures|work)
      - blood (sputum|phlegm)
  melaena:
    label: black stools
    said:
      - melaena
      - (black|tarry|tar) ~ (stool|stools|poo|poop|motions)
    never: (black|tar) (coffee|tea|eye|out)
  greasy-stools:
    label: greasy, floating or foul stools
    said:
      - steatorrhoea
      - (greasy|floating|oily|bulky|foul smelling|float) ~ (stool|stools|poo|diarrhoea)
      - (hard|difficult) to flush
      - (poo|poops|stools) .. float
      - (greasy|oily|pale) (and|,|+) (float|floats)
    never: (greasy|oily) (food|meal|fish|skin|hair)
  anal-pain:
    label: anal pain
    said:
      - (anal|anus|rectal|perianal|bottom) (pain|sore|tenderness)
      - (pain|painful|hurts|stings|agony|knife) ~ (open bowels|opening bowels|poop|pooing|pass stool)
      - (pain|hurts|painful) .. (anus|back passage|rectum)
      - (pain|hurts|painful) (with|during|when|) (defecation|passing stool|opening bowels|bowel movement|BO|poo)
      - (hurts|painful) when (I|he|she) (poo|poop)
      - (bowels|stool|poo|poop|BO) .. (broken|passing) glass
      - (broken|passing) glass .. (bowels|stool|poo|poop)
      - (bottom|bum|anus|back passage) .. (hurts|painful|cannot) (to|) sit
    never:
      - (abdominal|stomach|chest|back) pain
      - pain (eases|eased|relieved|better|improves|settles)
      - bottom of
      - (peeing|pee|wee|urine) .. glass
  anal-lump:
    label: piles or a lump at the anus
    said:
      - (lump|lumps|swelling|bulge|mass) ~ (anus|anal|back passage|bottom|perianal)
      - piles
      - lump .. (pops|comes) out .. (strains|straining|poo|stool|bowels|toilet)
    never:
      - bottom (of|lip|eyelid)
      - piles of
  anal-itch:
    label: anal itching or threadworms
    said:
      - (itchy|itch|itching|scratching|pruritus) ~ (anus|anal|bottom|ani|perianal|back passage|bum)
      - (threadworms|pinworms|white threads)
      - (worms|threads) .. (stool|poo|poop|bottom|anus|bum)
    never: bottom of
  cleft-lump:
    label: lump or soreness at the top of the buttock cleft
    said:
      - (lump|swelling) .. (tailbone|coccyx|top of buttocks|base of spine)
      - (lump|swelling|abscess|sinus|pit|pus|boil|tender|pain|sore) ~ (natal cleft|gluteal cleft|buttock cleft)
      - (lump|swelling|abscess|sinus|pus|boil|tender|pain|sore) ~ (intergluteal cleft|bum crack|butt crack)
      - top of (natal cleft|gluteal cleft|buttock cleft|bum crack|butt crack)
      - (abscess|boil|pus) .. (tailbone|coccyx)
  jaundice:
    label: jaundice
    said:
      - (jaundiced|icterus|icteric)
      - (yellow|yellowing|yellowish) ~ (skin|eyes|sclera|sclerae|whites)
      - (looks|turned|gone) yellow
    never:
      - yellow (discharge|crust|crusts|crusting|pus|sputum|phlegm|mucus|snot|gunk|fluid|sticky|scale|scales)
      - (discharge|pus|sputum|phlegm|mucus|snot|bruise|nail|nails|urine) (looks|turned|gone|) yellow
  dark-urine:
    label: dark urine or pale stools
    said:
      - (dark|tea coloured|tea colored|cola|brown|coke) ~ urine
      - (pale|clay|putty) ~ (stool|stools|poo)
      - urine .. (cola|coke|tea)
    never:
      - (brown|dark) (discharge|spotting|blood|stool|stools|sputum)
      - (looks|looked|looking) pale
  ascites:
    label: ascites or other signs of liver disease
    role: sign
    said:
      - (ascites|asterixis|caput)
      - shifting dullness
      - spider (naevi|nevi|angiomas|angiomata)
      - palmar erythema
      - liver flap
  big-spleen:
    label: enlarged liver or spleen
    role: sign
    said:
      - (splenomegaly|hepatomegaly|hepatosplenomegaly)
      - (enlarged|palpable) (spleen|liver)
      - (spleen|liver) (tip|edge)
  abdominal-mass:
    label: abdominal mass
    role: sign
    said:
      - (mass|lump) (L|R|side|) (abdomen|stomach|adnexa|pelvis|RIF|LIF|iliac fossa|epigastrium)
      - (abdominal|adnexal|pelvic|epigastric|RIF|LIF|quadrant) (mass|lump)
      - (mass|lump) .. (in|of) (abdomen|adnexa|quadrant|iliac fossa)
      - abdomen .. (with|no|without|shows|reveals) (palpable|) mass
      - sausage (shaped|like) (mass|lump)
    never: body mass
  pulsatile-mass:
    label: pulsating abdominal mass or an aortic aneurysm
    role: sign
    said:
      - (pulsatile|pulsating|expansile) .. (mass|swelling|abdomen|lump)
      - AAA
      - (aortic|abdominal) aneurysm
      - (throbbing|pulsing|pulsation|beating) (above|near|around|by|inside|in) (belly button|navel|abdomen|stomach)
    never:
      - (pulsatile|pulsating) (tinnitus|headache)
      - throbbing (abdominal|stomach) pain
  groin-lump:
    label: hernia or a lump in the groin or navel
    said:
      - (lump|bulge|swelling|mass) ~ (groin|inguinal|umbilicus|belly button)
      - hernia
    never:
      - (hiatal|hiatus|disc|disk|diaphragmatic) hernia
      - hernia (repair|surgery|operation|op)
      - (glands|nodes) .. groin
  reducible:
    label: lump that goes back in
    parent: groin-lump
    details:
      - reducible
      - cough impulse
      - (disappears|vanishes|goes away|goes back|goes in|goes down|flattens) .. (lie|lying|lies|lay)
      - (push|pushed|pushes|pop|pops) (it|) back
  irreducible:
    label: lump that will not go back
    parent: groin-lump
    said: (irreducible|nonreducible|non reducible|incarcerated) ~ (hernia|lump|swelling|mass|bulge)
    details:
      - (won't|cannot|not|no longer|doesn't) .. (back in|go back|reduce|reduced|reducible|push it back|pushed back)
      - (irreducible|nonreducible|incarcerated)
    never: noted
  draws-up-legs:
    label: drawing up the legs in pain
    said:
      - (draws|drawing|pulls|pulling|drew|brings) (legs|knees) (up|to chest|to tummy)
      - (draws|drawing|pulls|pulling|drew) up (legs|knees)
      - (legs|knees) (drawn|pulled) up
