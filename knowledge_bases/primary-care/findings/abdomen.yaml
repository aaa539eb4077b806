# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  abdominal-pain:
    label: abdominal pain
    said:
      - (abdominal|stomach|gut|tum) (pain|ache|cramps|cramping|discomfort|sore|tenderness|tender)
      - (stomachache|bellyache)
      - (pain|cramps|cramping|discomfort|ache) .. (abdomen|stomach)
      - (abdomen|stomach) .. (hurts|painful|tender)
      - (stomach|abdomen|belly|tummy) .. (killing|cramps|aches|sore)
    opposite: ["abdomen soft (and|,|) (nontender|non tender)", SNT]
  epigastric:
    label: pain in the upper middle abdomen
    parent: abdominal-pain
    said:
      - (epigastric|epigastrium)
      - (upper|top of|pit of) (abdomen|stomach)
      - (just|high) (below|under|beneath) (breastbone|sternum|ribs)
    details: (below|under|beneath) (breastbone|sternum)
  right-upper:
    label: pain in the right upper abdomen
    parent: abdominal-pain
    said:
      - right upper quadrant
      - (right upper|upper right) (abdomen|side)
      - (under|below|beneath) .. right (ribs|rib|ribcage|costal)
      - right (hypochondrium|subcostal)
      - right side .. under ribs
      - (under|below|beneath) .. ribs .. right
      - RUQ
    details: upper right
  right-lower:
    label: pain in the right lower abdomen
    parent: abdominal-pain
    said:
      - right lower quadrant
      - right iliac fossa
      - (RIF|McBurney|McBurney's|Rovsing)
      - (right lower|lower right) (abdomen|side)
      - right (adnexal|adnexa|pelvic)
      - (low|lower|low down|down) .. right (side|hand side)
      - right side .. (low|lower)
    details: [(lower|bottom) right, low .. right, right hip bone]
  left-lower:
    label: pain in the left lower abdomen
    parent: abdominal-pain
    said:
      - left lower quadrant
      - left iliac fossa
      - LIF
      - (left lower|lower left) (abdomen|side)
      - left (adnexal|adnexa|pelvic)
      - (low|lower|low down|down) .. left (side|hand side)
      - left side .. (low|lower)
    details: [(lower|bottom) left, low .. left]
  pelvic-pain:
    label: pain low in the abdomen or pelvis
    parent: abdominal-pain
    said:
      - (suprapubic|hypogastric)
      - pelvic (pain|ache|cramping|discomfort|tenderness)
      - (lower|low) (abdomen|stomach)
      - (over|above) (bladder|pubic)
      - (low|low down) .. (abdomen|stomach|pelvis)
      - period (type|like) (pain|cramps)
  migrating:
    label: pain that began at the navel and moved
    parent: abdominal-pain
    details:
      - (periumbilical|umbilicus|umbilical|navel)
      - belly button
      - (moved|migrated|migrating|shifted|migrates|localised|localized) .. (right|RIF)
  guarding:
    label: guarding or rebound tenderness
    role: sign
    parent: abdominal-pain
    said:
      - (guarding|rebound|peritonism|peritonitic|peritoneal)
      - (rigid|board like) abdomen
      - abdomen .. (rigid|board)
    opposite: [abdomen soft, soft abdomen]
  murphy:
    label: Murphy's sign
    role: sign
    parent: abdominal-pain
    said: [(Murphy|Murphy's), inspiratory arrest]
  to-shoulder:
    label: pain that spreads to the shoulder
    said:
      - shoulder tip
      - (radiates|radiating|radiation|spreads|goes|going|into|round) .. (shoulder|scapula)
      - tip of shoulder
  fatty-food:
    label: pain after fatty food
    role: feature
    said: [(fatty|greasy|fried|rich) (food|foods|meal|meals|dinner), fish and chips]
  eases-with-food:
    label: pain when hungry that eases with food
    role: feature
    said: [(better|relieved|eases|eased|improves|helps) ~ (eating|food|milk|eat|meals), empty stomach, (gnawing)]
  eases-with-stool:
    label: pain that eases on passing stool
    role: feature
    said:
      - (better|relieved|eases|eased|improves|relief|settles) .. (defecation|bowel movement|opening bowels|open bowels|bowels opened|poo|passing stool|toilet)
      - (cramp|cramps|pain) .. (goes|eases|better) after
  flank-pain:
    label: flank pain
    said:
      - (flank|loin|kidney) (pain|tenderness|tender|ache)
      - (pain|ache|tender) .. (flank|loin|kidney)
      - (pain|ache) (left|right) side
      - (CVA|costovertebral|costovertebral angle|renal angle) (tenderness|tender)
      - tender .. renal angle
      - (pain|ache) .. (left|right) side of back
      - back .. under ribs
    never: [(low|lower) .. side, side of (jaw|elbow|wrist|head|face|chest|breast|neck|throat|knee|hip|foot|tongue)]
  to-groin:
    label: pain that spreads to the groin
    said:
      - loin to groin
      - (radiates|radiating|radiation|spreads|goes|going|shoots|shooting|down|into|towards) .. (groin|testicle|labia|scrotum)
  restless-pain:
    label: pain that makes them restless
    role: feature
    said:
      - cannot (get comfortable|keep still|lie still|sit still|stay still|find .. position)
      - (pacing|writhing|rolling)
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
      - (been|being|was) sick
      - N (+|&|/|and) V
      - D (+|&|and) V
      - cannot keep .. down
      - (brought|bringing|brings) up .. (everything|food|dinner)
      - (sick|sickness) .. (twice|times)
      - (vom|voms|vomitting|vomitted)
      - "sick x #"
  projectile:
    label: projectile vomiting after feeds
    parent: vomiting
    said:
      - projectile
      - (forceful|forcefully) ~ (vomiting|vomits)
      - (shoots|shooting|flies) across
      - olive
      - shoots .. across
      - increasing force
  bilious:
    label: green vomit
    parent: vomiting
    said: [(bilious|faeculent|feculent), (green|bile) ~ (vomit|vomiting|vomited|vomits)]
  haematemesis:
    label: vomiting blood
    parent: vomiting
    said:
      - haematemesis
      - coffee (ground|grounds)
      - (vomited|vomiting|threw up|throwing up|brought up) .. blood
      - blood in (vomit|sick)
      - (brought|bringing) up .. bright red blood
      - (bowl|cup|cupful) .. blood
  posseting:
    label: bringing up milk after feeds
    said:
      - (posseting|possets|possetting|regurgitates)
      - (spits|spitting|brings|bringing) up .. (milk|feeds|feed|feeding)
      - (arches|arching) back
  diarrhoea:
    label: diarrhoea
    said:
      - (loose|watery|runny|liquid) (stool|stools|motions|poo|poos|poop|bowels|bowel movements|nappies)
      - (got|had|have|has) runs
      - D (+|&|and) V
      - (looser|explosive) .. (stools|poo|motions)
      - (running|rushing) to (toilet|loo|bathroom)
      - (diarrhoea|diarrhea|diarrohea|diarhoea|diarrhoa|diarroea)
      - loose (BO|bowel motions)
    opposite: [bowels (normal|fine|ok|regular), normal (bowels|stools|bowel habit)]
  bloody-diarrhoea:
    label: bloody diarrhoea
    parent: diarrhoea
    said:
      - diarrhoea .. (blood|bloody)
      - blood and mucus
      - (bloody|blood) .. diarrhoea
      - dysentery
      - blood (and|+|&) (slime|mucus)
      - (runs|loose|stools) .. blood mixed
  constipation:
    label: constipation
    said:
      - constipated
      - (hard|pellet|pellets|rabbit) ~ (stool|stools|poo|poos|poop|droppings)
      - (straining|strain) .. (stool|toilet|poo|bowels)
      - (hasn't|haven't|not) (opened bowels|pooed|pooped|had bowel movement)
      - no bowel (movement|movements)
      - BNO
      - bunged .. up .. (bowels|days)
  no-wind:
    label: failure to pass wind
    said:
      - (not|no|cannot|hasn't|haven't|nor|stopped) .. (flatus|wind|gas)
      - (obstipation|tinkling)
      - absolute constipation
      - high pitched bowel sounds
  bowel-change:
    label: change in bowel habit
    said:
      - (change|changed|altered) ~ (bowel habit|bowel habits|bowels)
      - (alternating|alternates|alternate) .. (constipation|diarrhoea|loose)
      - (narrow|thin|thinner|pencil|narrower) stools
      - tenesmus
      - (looser|more frequent) .. (stools|motions)
      - bowels .. (changed|looser|different)
      - incomplete (emptying|evacuation)
  bloating:
    label: bloating
    said:
      - (bloated|distended|distension|distention|gassy|flatulence|windy)
      - (swollen|bigger) (abdomen|stomach)
      - (tons|lots|lot) of (gas|wind)
      - (blow|blows|blown) up like .. balloon
      - (stomach|abdomen) looks big
  early-fullness:
    label: feeling full quickly
    said: [early satiety, full .. (quickly|few bites|few mouthfuls|small)]
  rectal-bleeding:
    label: blood in the stool
    said:
      - (haematochezia|PR bleeding|rectal bleeding|PR bleed)
      - blood .. (stool|stools|poo|poop|toilet|wiping|wipe|paper|pan|bowl|rectum|PR|back passage|motions|nappy|diaper)
      - (bloody|maroon|redcurrant|currant jelly) (stool|stools)
      - (redcurrant|currant) jelly
      - bleeding .. (bottom|back passage|rectum)
      - (stools|stool|poo|motions) .. blood
      - blood mixed
    never: bowl of
  melaena:
    label: black stools
    said: [melaena, (black|tarry|tar) ~ (stool|stools|poo|poop|motions)]
  greasy-stools:
    label: greasy, floating stools
    said:
      - steatorrhoea
      - (greasy|floating|oily|bulky|foul smelling|float) ~ (stool|stools|poo|diarrhoea)
      - (hard|difficult) to flush
      - (greasy|oily|pale) .. (poops|float|floats)
      - (poo|poops|stools) .. float
  anal-pain:
    label: anal pain
    said:
      - (anal|anus|rectal|perianal|bottom) (pain|sore|tenderness)
      - (pain|hurts|painful) .. (defecation|passing stool|opening bowels|bowel movement|bowel movements|anus|back passage|poo)
      - (broken|passing) glass
      - (hurts|pain|painful|cannot) .. (to sit|sitting down)
      - (pain|painful|hurts|stings|agony|knife) ~ (open bowels|opening bowels|poop|pooing|pass stool)
  anal-lump:
    label: lump at the anus
    said:
      - (lump|lumps|swelling|bulge|mass) ~ (anus|anal|back passage|bottom|perianal)
      - piles
      - lump .. (pops|comes) out
  anal-itch:
    label: anal itching
    said:
      - (itchy|itch|itching|scratching|pruritus) ~ (anus|anal|bottom|ani|perianal|back passage|bum)
      - (worms|threads)
  cleft-lump:
    label: painful lump at the top of the buttock cleft
    said:
      - (natal|gluteal|buttock|intergluteal) cleft
      - (lump|swelling) .. (tailbone|coccyx|top of buttocks|base of spine)
      - (bum|butt) crack
      - over tailbone
  jaundice:
    label: jaundice
    said:
      - (jaundiced|icterus|icteric)
      - (yellow|yellowing|yellowish) ~ (skin|eyes|sclera|sclerae|whites)
      - (looks|turned|gone) yellow
  dark-urine:
    label: dark urine or pale stools
    said:
      - (dark|tea coloured|tea colored|cola|brown|coke) ~ urine
      - (pale|clay|putty) ~ (stool|stools|poo)
      - urine .. (cola|coke|tea)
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
    said: [(mass|lump) ~ (abdomen|adnexal|pelvic|palpable), sausage]
  pulsatile-mass:
    label: pulsating abdominal mass
    role: sign
    said:
      - (pulsatile|pulsating|expansile) .. (mass|swelling|abdomen|lump)
      - (known|aortic) aneurysm
      - AAA
      - (throbbing|pulsing|pulsation|beating) .. (belly button|navel|abdomen|stomach)
  groin-lump:
    label: lump in the groin or navel
    said: [(lump|bulge|swelling|mass) ~ (groin|inguinal|umbilicus|belly button), hernia]
  reducible:
    label: lump that goes back in
    parent: groin-lump
    details:
      - reducible
      - (disappears|goes|vanishes) .. (lie|lying|lies|away)
      - (push|pushed|pushes|pop) .. back
      - cough impulse
  irreducible:
    label: tender lump that will not go back
    parent: groin-lump
    said: (irreducible|nonreducible|incarcerated)
    details:
      - (won't|cannot|not|no longer|doesn't) .. (back in|go back|reduce|reduced|reducible|push it back|pushed back)
  draws-up-legs:
    label: bouts of screaming with the legs drawn up
    said: (draws|drawing|pulls|pulling|drew|brings) .. (legs|knees)
