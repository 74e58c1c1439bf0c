# Model-labelled example questions that the router learns from. NAME stands for a brand or product.
summary: |
  how many reviews do we have
  what's the average rating for NAME
  star breakdown pls
  the boss asked for the number of one-star reviews last month
  which variant got reviewed the most
  plot review volume by week
  what share of buyers gave us five stars
  for my slide I just want the total count and the mean score
  are there duplicate rows in this export
  what date range does the file cover
  best rated product in our catalogue?
  histogram of ratings for the headphones
  did we collect more reviews in March or in April
  avg stars per sku
  how big is this dataset
  give me the basic stats
  what percent are verified purchases
  which colour has the lowest score
  I just uploaded the kettle csv, did all the lines load ok
  how many entries have no text at all
  monthly rating trend since January
  tally up the 1s, 2s, 3s, 4s and 5s
  is the data clean enough to use
  top ten listings by number of reviews
  what are we sitting at out of five these days
  how long is a typical review
  when did the very first one come in
  busiest month for feedback on the coffee beans
  hey, quick one before standup, is NAME still above 4.2
  any blanks or missing dates in the spreadsheet
  median score for the jeans
  how many reveiws came in yesterday
  count by marketplace and country
  just the numbers, no interpretation
  show a table of each product with its count and average
  which of our items has hardly been rated
  ratio of five star to one star
  do people leave more reviews on weekends
  what's our sample size for the water bottle
  finance wants quarterly totals of ratings received
  how are the scores distributed
  what columns does the upload contain
  is the flow of new reviews speeding up or slowing down
  rank the flavours by average stars
  what fraction came with a photo attached
  descriptive statistics for NAME
  chart the rolling average over the past year
  how much of this is junk, spam or copy-pasted
  I'm filling in the KPI sheet and need this week's score
  how often do we get a three
  what was the rating back in December
  which size collects the most ratings
  break the volume down by language
  have we passed a thousand reviews yet
  roughly how many come in per day
  pie chart of star levels for the shampoo
  my manager wants to know how many people rated the blender
  what's the newest date in there
  were any records skipped during import
  overall score of the shop
  proportion at four stars and up
  do any of these look fake or repeated
  give me a quick numerical snapshot
  how many unique reviewers
  year by year totals please
  what does the big battery model average
  number of ratings for the express delivery orders
  lowest scoring month on record
  sorry if this is basic but how much feedback is actually in the file
  whats the avarage for the dog food
  sort our listings from highest to lowest rated
  cumulative count since launch
  are the ratings bunched at the extremes or in the middle
  how complete are the fields
  which month had the fewest submissions
  NAME stars over time
  how many two star ones did the backpack get
  what's the mean if you leave out unverified buyers
  total helpful votes
  do we have enough rows per variant to trust the figures
  I need a line graph of daily counts for tomorrow's meeting
  summary statistics
  how many got dropped as duplicates
  which speaker of ours has the highest average
  percentage of low ratings in Q3
  give me the size and time span of the data
  how many wrote something and how many only clicked a star
  standard deviation of the scores
  are there gaps in the timeline where nothing was recorded
  our most reviewed item last month
  where does the mattress rating stand right now
  boss wants the star split for NAME on one chart
  sanity check the file for invalid values
  what was the volume over Black Friday week
  can you pivot ratings by month and variant
  average word count
  list the products with under twenty ratings
  what did the budget price edition score on average
  did the average go up or down this quarter
  how many folks gave full marks
  run a data quality audit on the export
  i'm new on the team, could you tell me how many listings and ratings we're tracking
  what portion of the total belongs to the vacuum
  frequency table of stars
  is anything garbled or badly encoded in the sheet
  how many reviews have a seller response
  headline figures for the past 30 days
  which bundle pulls in the most stars on average
  review count NAME
  what's the average rating
  star distribution please
  review volume by month
  which product has the most reviews
  how has the rating moved over time
  what share are five stars
  are there duplicates in the data
  what period does this cover
  count of 1 star reviews
  which variant gets the highest score
  is the data clean
  quick overview of the numbers
  how many products are in here
  avg stars for NAME
  top rated model
  when did we get the most reviews
  plot ratings per month
  how many rows have no text
  summary
  summarize the dataset
  breakdown of stars
  which color was reviewed most
  what's our score this year
  are we getting more reviews than before
  list products by rating
  earliest and latest review
  lowest rated product
  how big is this file
  total review count for NAME
  number of one star ratings last month
  how many people left feedback on the kettle this year
  count the reviews with photos
  did NAME pass a thousand reviews yet
  how many 5 stars did we get in Q2
  quick one, how many rows are in this export?
  how many buyers rated us below three
  verified purchase count pls
  star distribution
  show the rating breakdown for NAME
  what share of ratings are four stars and up
  histogram of scores for the yoga mat
  how do the stars split from 1 to 5
  percent of 2 star reviews on NAME
  are we mostly fives or mostly threes?
  pie chart of star levels please
  ratio of five-star to one-star for the blender
  whats the most common score people give NAME
  average rating
  what's NAME rated overall?
  avg stars for the past 90 days
  mean and median score of the headphones
  what are we sitting at out of five
  is NAME still above 4.5
  avarage rating for our dog beds
  My boss just wants one number, our current star score.
  what did NAME average in December
  mean score counting only verified buyers
  reviews per month
  plot weekly review volume for NAME
  which month brought in the most reviews
  are we getting more ratings than last year
  how many reviews a day does NAME get
  cumulative review count since launch
  busiest weekday for customer feedback
  chart how many comments came in each quarter for the stroller
  has the flow of reviews for NAME slowed down over the year
  yearly totals of reviews
  rating over time
  monthly average stars for NAME
  draw the score curve for the coffee grinder
  is our average going up or down
  quarter by quarter rating table
  how has NAME's star score moved since January
  rolling 30 day average rating
  what was our rating in 2023 and what is it now
  share of five stars by month for NAME
  line graph of stars and volume together
  rank our products by rating
  which NAME model has the most reviews
  top 10 skus by review count
  lowest rated item in our catalog
  which colour gets the best score
  average stars per size for NAME
  sort my listings from best rated to worst
  which of our lamps has hardly any reviews
  leaderboard of NAME flavours by stars
  list products under 4 stars
  review counts per variant
  what's our most reviewed backpack
  bottom five NAME items by average score
  table of each asin with count and mean rating
  which of our shampoos tops the chart on stars
  any duplicates in the data?
  how clean is the NAME dataset
  check for missing ratings or dates
  data quality check
  what date range does the NAME file cover
  how many records got dropped on import
  is the sample big enough to be usable
  how much of this is blank or boilerplate
  are there copy pasted reviews in the NAME export
  basic stats
  how many ratings has NAME collected so far
  just the headline numbers for NAME
  gimme the counts and averages
  descriptive statistics on the mattress reviews
  key review figures for NAME, no deep dive
  I just uploaded a csv, what's in it numbers wise?
  when was the latest review of NAME posted
  date of the oldest review we hold
  NAME 3 star count
  what fraction are ratings only with no comment
  review numbers by country
  tally up the stars for NAME this summer
  how many reveiws came in last week
  need the score and the sample size for a slide on the air fryer
  how many stars does NAME have
  which columns are incomplete in my upload
  what percentage of reviews got a seller reply
  average score by marketplace for our own store
  break NAME ratings down by year
  how spread out are the scores on the sneakers
  volume of new ratings over the holiday season
  whats the sample size once the junk is thrown out
  number of one-stars NAME picked up in december
  is the star histogram j shaped or fairly flat
  busiest week for reviews?
  do any entries have a missing date or a rating outside 1-5
  median score, black variant only
  how many different products are in here
  before i trust any of this, is the spreadsheet clean enough to use
  show the running avarage rating week by week
  which listing has hardly any reviews yet
  percent of NAME ratings at 4 or above
  basic stats pls, counts and means
  how many reviews are in this file
  avg rating for NAME?
  give me the split of 1 to 5 stars
  are there duplicate rows or blanks i should know about
  which colour got reviewed the most
  plot reveiw volume by month pls
  what dates does this export cover
  just need a number for my slide, how many people left 5 stars in march
  list our skus from best rated down
  what share of the rows are chinese and what share english
  NAME monthly star average for last year, a table is fine
  did we get more reviews in q2 than q1
sentiment: |
  are customers happy with NAME
  what do people complain about most
  what do buyers love about the headphones
  overall mood?
  how do they feel about the price
  is the tone getting warmer or colder over time
  positive vs negative split
  the boss asked whether people actually like the taste
  what's the verdict on battery life
  find five star reviews that read as angry
  how many are negative about delivery
  is our customer service well received
  biggest gripes last month
  what gets the most praise
  run sentiment analysis
  do folks think it's worth the money
  for my slide I need the top likes and dislikes
  is the sound any good according to owners
  how satisfied are shoppers with the fit
  are people annoyed about the leaks
  what's the vibe in the comments
  where does the text disagree with the stars
  pros and cons as buyers see them
  do they hate it
  what are they moaning about
  what makes people rave about the coffee
  opinion on the packaging
  chart positivity by month
  are three star reviewers leaning pleased or disappointed
  how upset are the kettle buyers
  sentimnet per aspect pls
  what do they think of the smell
  thumbs up or thumbs down on comfort
  is shipping seen as fast or slow
  anyone give one star but write something glowing
  what share of the wording is favourable
  has the feeling toward NAME softened since spring
  my manager reckons everyone adores the design, is that true
  what irritates people about the app
  what are the nicest things said about the backpack
  how is the build quality perceived
  which aspects get mixed feelings
  do customers find it overpriced
  emotional tone of the feedback this quarter
  show me the most furious comments
  are parents pleased with the stroller
  what lets people down
  how did the new recipe go down with buyers
  is it loved or merely tolerated
  any sarcastic ones where the score doesn't match the words
  what do reviewers appreciate
  general attitude towards our returns process
  take the temperature of our customers
  how many people speak well of NAME
  main grievances with the jeans
  do they reckon the blender is too loud
  classify each comment as positive, neutral or negative
  are buyers grumpier than they used to be
  what compliments do we get
  I've been off for two weeks and haven't read a thing, are people being kind about the shampoo
  what's the consensus on durability
  is setup considered easy or a pain
  what are four star folks grumbling about
  net sentiment for last month
  do people enjoy using it
  what rubs shoppers the wrong way
  how do they judge the fabric
  are the support agents described as friendly or rude
  good and bad points of the vacuum
  polarity trend week by week
  do buyers regret the purchase
  what delights them
  would they recommend us to a friend
  what's the reaction to the colour
  wat do ppl dislike about NAME
  is the enthusiasm fading
  how much frustration is there around the instructions
  boss wants to know if the mattress is felt to be comfy
  mismatch between rating and what's written
  which features are spoken of most fondly
  do they say it tastes nice or awful
  give me some quotes of praise and criticism about the screen
  how harsh is the language in the two star ones
  are they content with how long it holds a charge
  customer satisfaction with the courier
  is the feedback mostly cheerful or mostly sour
  what do they slag off
  impressions of the sizing, good or bad
  how many sound unhappy despite a high score
  what do fans like best about the water bottle
  common complaints
  does the dog food get a warm reception
  how divided is opinion on the bass
  I'm prepping for the Monday call and want a feel for how people are taking the price
  is goodwill improving this year
  do users trust the lid or curse it
  what's the most criticised part of NAME
  are people impressed or underwhelmed
  likes, dislikes, go
  did holiday shoppers sound happy
  how positively is value for money talked about
  honestly do they think it's rubbish
  what bugs people about the lamp
  score the feelings in the text, ignoring the stars
  which aspect has the most negativity
  are repeat customers still fond of it
  flag the ones whose words contradict their rating
  love to hate ratio for the speaker
  how does the texture go over with people
  how warmly do owners speak of NAME
  how do customers feel
  are people happy with it
  positive vs negative share
  what do they complain about
  what do buyers love
  is the mood getting better
  what do people think of the price
  opinions on delivery
  is the battery praised or criticised
  sentiment analysis
  reviews where the text doesn't match the stars
  five stars but angry words
  what are the main gripes
  do they like the sound
  how negative are the reviews for NAME
  pros and cons according to buyers
  are folks annoyed with support
  what gets praised most
  how is the packaging received
  what do people say about the taste
  overall vibe
  do buyers find it expensive
  is it comfortable according to reviewers
  overall sentiment
  are buyers happy with NAME
  positive vs negative share of the comments
  how do people feel about our kettle
  run sentiment analysis on NAME reviews
  what percent of the comments sound negative
  do they love it or hate it
  whats the vibe around NAME
  how satisfied do customers sound
  is the feedback on the sofa mostly glowing or grumpy
  sentiment trend by month
  is the mood about NAME getting better
  have people warmed up to the new blender
  plot positivity over the past year
  are NAME customers sounding angrier than they did in spring
  how has the tone shifted since launch
  negative sentiment share per quarter
  are shoppers gradually souring on us
  how did feelings about NAME evolve in 2024
  customer mood over the holidays
  what do people praise
  what do buyers like most about NAME
  top compliments for the face cream
  what are they raving about
  which parts of NAME get the most love
  what makes our five star reviewers so pleased
  favourite things about the tent according to owners
  nicest things people say about NAME
  what are we getting right in customers' eyes
  show me some really positive comments on the boots
  main complaints
  what do people dislike about NAME
  what are customers moaning about
  biggest gripes with the office chair
  what annoys NAME owners
  what do the 2 star reviewers grumble about
  most common complains on the earbuds
  what ticks people off about NAME
  show the angriest comments
  pet peeves with our lunch box
  how do they feel about battery life
  opinion on NAME's build quality
  do buyers think it's worth the money
  are people ok with delivery speed
  is NAME comfortable according to reviewers
  what do they say about the smell
  do customers like the taste of the protein bars
  verdict on NAME packaging
  how is our customer service perceived
  do folks find the fan too loud
  what's the word on sizing for the jeans
  is the NAME app liked or hated
  do reviewers find assembly easy
  feelings about the fabric
  do people reckon NAME is overpriced
  are owners pleased with the suction
  thoughts from buyers on screen brightness
  does NAME feel cheap to people
  how well is the new scent going down
  do they think the pan is durable
  five stars but negative text
  find NAME reviews where the words contradict the rating
  any one star reviews that actually sound happy?
  mismatch between stars and tone
  who gave NAME top marks and then complained
  does the text agree with the scores
  sarcastic reviews with high ratings
  hidden dissatisfaction in 4 star NAME reviews
  did some people click the wrong star, judging by what they wrote
  how often is a glowing comment paired with a low score
  sentiment by aspect
  pros and cons of NAME according to buyers
  likes and dislikes for the car seat
  which features get thumbs up and which thumbs down
  polarity for price, quality and shipping on NAME
  which aspect splits opinion the most
  label every review positive, neutral or negative
  net sentiment score NAME
  what emotions come through in the comments
  are the three star reviews leaning positive or negative
  sentimnet on the robot vacuum
  are people disappointed with NAME
  how frustrated are our buyers
  is NAME getting roasted or praised
  We changed the zipper last year, do people like it?
  I can't face reading them all, are they being kind about the candles?
  good and bad things said about NAME this quarter
  how many comments are lukewarm in tone
  has opinion on comfort improved over the months
  how do NAME buyers feel about the instructions
  what delights people and what lets them down
  is the grip getting love or hate
  attitude toward our return process
  are reviewers impressed by NAME's sound
  how harsh is the language in the reviews
  do people regret buying the treadmill
  does NAME live up to expectations for buyers
  praise and criticism of the camera
  positive rate for freshness
  do the comments read more angry or more pleased
  is the noise cancelling going down well
  biggest gripes from NAME owners
  any low ratings where the text is actually glowing
  chart how the tone of the writing moved month to month
  do they reckon our support team is any good
  label each one positive, neutral or negative
  forget the stars for a sec, how did the christmas shoppers really feel
  what gets us the most complements
  comfy or not, according to the people who wrote in
  give me the cheers and the jeers for NAME
  are people happy with it overall
  what do they moan about most
  positive vs negative share for NAME
  has the mood got any warmer since spring
  find the ones who gave 5 stars but sound annoyed
  is delivery getting love or hate
  what do customers like about the NAME buds
  run sentimant on last months reviews
  we spent a lot on the new box, do folks actually think the packaging is nice
  whats the verdict on the bass
topics: |
  what do the reviews talk about
  main themes for NAME
  make a word cloud
  top keywords last month
  cluster the comments
  the boss asked what subjects keep coming up
  tag each review by what it's about
  which words appear most often
  sort the feedback into buckets
  how many mention delivery
  what's being discussed in the headphone reviews
  for my slide I want the five biggest themes
  topic modelling pls
  group similar comments together
  common phrases in one star reviews
  what do people bring up besides price
  recurring threads in the kettle feedback
  categorise these by content
  most frequent bigrams
  what's on customers' minds
  how often does battery come up
  give me a map of the conversation
  which areas get the most airtime
  label the rows as shipping, quality, service or other
  what vocabulary do shoppers use for the taste
  extract key terms
  what are they all going on about
  split the text into natural groups
  is sound or comfort mentioned more
  build a taxonomy from the feedback
  wordcloud for the coffee beans
  what kinds of things do five star reviewers write about
  share of each subject in the total
  I have thousands of comments and no time, can you put them in piles by subject
  which product attributes get named
  subtopics under customer service
  term frequency table
  what words go together with leak
  main talking points among NAME buyers
  toppics in the jeans reviews
  organise the comments under headings
  what are the usual subjects each quarter
  find the latent themes
  code the open text like a survey
  how many distinct themes are there
  which nouns crop up again and again
  what's the chatter about
  auto-tag everything
  my manager wants a picture with the big words in it
  what is the content of the three star ones about
  pull out everything that touches on fit
  give each cluster a name and a few examples
  run LDA on the shampoo feedback
  what categories does the feedback fall into
  hot topics
  which expressions do reviewers repeat
  what aspects of the blender get discussed
  do people talk about packaging at all
  bucket last month's comments by subject matter
  tf-idf terms for NAME
  what do they focus on when they write
  show a treemap of the discussion areas
  most used adjectives
  I'm setting up labels for our helpdesk, what tags would cover these reviews
  thematic breakdown of the mattress comments
  what stuff gets mentioned
  which subjects tend to appear together
  count the mentions of each feature
  list the buzzwords
  file each comment under a category
  what's the most talked about thing
  are there niche themes that only a few touch on
  keyword extraction on the backpack data
  neutral list of what gets covered, not whether it's good or bad
  how much of the conversation is about price
  what r ppl writing about
  three word phrases that keep repeating
  boss wants the NAME feedback divided by theme
  give me a typical quote for each subject
  segment the text by meaning
  what terms show up around charging
  which parts of the vacuum do they refer to
  tag cloud of the two star comments
  what themes dominated over Christmas
  can you do an affinity map of these
  what proportion is about the product itself and what about logistics
  index the reviews by subject
  common threads?
  what wording pops up for the water bottle
  break the dog food feedback down by what it concerns
  k-means on the review text
  how many comments fall under each tag
  which matters are raised most regularly
  I don't know what's in these comments yet, just show me the subjects
  key phrases for the speaker
  lump together the ones saying the same thing
  what do the long reviews go into
  is smell a big topic
  discover categories without me giving you a list
  rank words by how often they occur
  what gets a mention in the NAME comments this year
  theme mix month by month
  make a codebook out of this feedback
  show the co-occurrence network of terms
  which ones are about refunds and which about sizing
  outline the areas buyers touch upon
  keywrods pls
  what are the strands of discussion on the lamp
  visualise the most common words for Thursday's workshop
  assign a subject label to every four star review
  what are the main topics
  what do people talk about
  show me a word cloud
  cluster the reviews
  top keywords
  run lda with 8 topics
  which themes come up
  group the reviews by subject
  most frequent words
  what keeps being mentioned
  sort the comments into buckets
  what are the one star reviews about, by theme
  how have the themes shifted
  recurring phrases for NAME
  what is being discussed
  categorize the feedback
  what are the reviews mostly about
  common threads in the comments
  main themes
  what are people talking about in NAME reviews
  top topics in the kettle feedback
  what subjects keep coming up
  recurring themes for NAME this year
  common threads across the comments
  what do reviewers of NAME discuss most
  give me the five big themes for the sofa
  what are these reviews even about
  most frequent words in NAME reviews
  extract key phrases from the sunscreen comments
  which terms show up again and again
  word frequency table for NAME
  common bigrams and trigrams
  tf-idf terms for the one star reviews
  what vocabulary do NAME buyers use
  most used adjectives in the feedback
  keywrods for the dog food reviews
  word cloud
  make a wordcloud for NAME
  tag cloud of last quarter's comments
  that picture where the common words are bigger, can I get one
  word cloud from five star NAME reviews
  visualise the most repeated words
  I need a cloud of terms for a slide on the backpack
  word map for NAME without stopwords
  bubble chart of themes
  wordle style image of the headphone feedback
  group similar NAME comments together
  what natural clusters are in the mattress feedback
  split NAME reviews into 8 clusters
  lump together the ones that say the same thing
  embed the comments and cluster them
  name each cluster of NAME feedback
  how big is each cluster
  semantic grouping of the 3 star reviews
  run LDA
  topic model for NAME
  lda with 6 topics on the blender reviews
  do some topic modelling pls
  latent topics in the NAME text
  top words per topic
  try NMF or bertopic on these comments
  how many topics fit the NAME corpus best
  topic distribution across reviews
  unsupervised theme discovery on the toy feedback
  tag each review by subject
  categorize NAME feedback by content
  label reviews as shipping, quality, price or service
  auto tag the NAME reviews
  build a taxonomy of what gets mentioned
  put these in piles by what they're about
  classify NAME comments by theme
  code the open text into categories
  organise the jacket reviews under headings
  which themes are the largest
  what share of NAME reviews is about delivery
  how often does packaging come up as a subject
  most mentioned product attributes
  which aspects of NAME get talked about at all
  rank subjects by mentions
  what gets the most airtime in the comments
  hot topics for NAME
  theme frequency for the coffee maker
  which words appear together
  example reviews for each theme
  representative quotes per NAME topic
  what words go along with "battery"
  subtopics within the shipping comments
  keyword co-occurrence network for NAME
  topics in the four star reviews
  themes from the December feedback
  what did NAME reviewers write about last summer
  topic mix by quarter
  buzzwords in our skincare reviews
  I've got 8000 comments, boil them down to a few themes.
  Can you map out the conversation around NAME?
  no time to read, just tell me which subjects they cover
  thematic analysis of the desk reviews
  text mining for NAME key terms
  what phrases do shoppers repeat
  topcis in the stroller reviews
  carve up the NAME feedback by subject matter
  smaller niche themes in the comments
  list the talking points among reviewers
  pull out the nouns people use most
  NAME keyword list with counts
  what kinds of things get brought up about the drill
  give me a set of tags for filtering reviews
  break the NAME text into discussion areas
  affinity map of customer comments
  which reviews belong to the sizing theme
  top 50 terms NAME
  outline the content of the watch reviews by category
  group the feedback by what it mentions
  break the conversation down into its main threads
  which words dominate the five star text
  make a tag cloud from NAME feedback for my deck
  if this feedback were a book what would the chapters be
  what gets more airtime in the comments, and what is barely discussed
  do similar comments fall into natural groups
  common bigrams
  i need a list of catagories that the written feedback covers, with an example of each
  what were the themes around prime day
  terms that tend to show up together
  map out what NAME reviewers write about
  what are people talking about
  word cloud please
  group these into a few themes
  top 20 keywords for NAME
  cluster the 3 star reviews
  which subjects come up again and again
  i cant read 4000 comments, sort them into buckets by what theyre about
  most frequent phrases in the june reviews
  run a topic model on this
  main talking points in the NAME comments, dont care if good or bad
  give each review a subject tag
competitor: |
  how do we stack up against NAME
  compare NAME and NAME
  NAME vs NAME on battery
  where are rivals beating us
  sentiment analysis of competitors
  the boss asked if we're better than NAME
  what do they do well that we don't
  which brand has the happiest customers
  our strengths and weaknesses against the others
  benchmark our headphones against the market
  who wins on price
  is their delivery faster than ours according to buyers
  for my slide I need a head to head table
  what do people hate about the competition
  why do shoppers pick NAME over us
  side by side of the two kettles
  where do we have the edge
  are we ahead or behind on sound
  whose coffee tastes better
  how many reviews do we have relative to NAME
  rank all the brands on service
  competitive landscape
  do their bottles leak as much as ours
  what sets us apart from other sellers
  difference between NAME and NAME in customers' eyes
  who's the leader in this category
  did we close the gap with NAME last month
  what weak spots of theirs could we exploit
  competiter analysis pls
  how does our fit measure up to other jeans makers
  do they get fewer one stars than we do
  which of these three blenders comes out on top
  us versus them
  contrast the premium line with the budget line
  are people switching from us to another make
  what topics come up for NAME but not for us
  my manager keeps saying the other guys have nicer packaging, true?
  radar chart of every brand by aspect
  where do we lag
  is NAME eating our lunch
  how do US buyers differ from UK buyers
  what are the rival's customers complaining about
  who offers better value, us or NAME
  put our shampoo next to the bestseller from NAME
  are we the worst of the bunch
  what can we learn from the market leader
  pit NAME against NAME
  how are we positioned among our peers
  does anyone outperform us on durability
  old model versus new model
  what do five star reviewers of competing products praise
  is slow shipping just us or does everyone in the niche suffer
  league table of brands
  what's our advantage over the cheap knockoffs
  which mattress is preferred, theirs or ours
  I've loaded two files, one ours and one from the shop across the road, who looks better
  SWOT against NAME
  how does their rating trend compare with ours this year
  in which areas are we neck and neck
  do reviewers call any alternative superior
  who should we be most afraid of
  gap analysis with the top three players
  boss wants to see NAME and us on the same chart
  are their buyers more loyal than ours
  hows our backpack doing next to NAME
  where does the opposition fall short
  which manufacturer is strongest on build quality
  comparison of verified and unverified buyers
  does NAME beat NAME for comfort
  what makes their vacuum more popular than mine
  scorecard, us and the rest of the field
  are we above the category average
  size up the competition
  who gets the most love for customer support
  how many aspects do we win and how many do we lose
  is the store brand as good as ours
  what do people who tried both say
  anything NAME is known for that we aren't
  tell me how the two dog foods differ
  which company's speakers are rated higher
  a newcomer launched last month and sales is nervous, how do we hold up against them
  our battery life relative to similar products
  who's got the better reputation
  do we trail NAME on anything
  compair the flavours of both brands
  what are other vendors getting right
  show the differentiators between the labels
  NAME or NAME, which one do buyers favour
  are we losing ground to anyone
  how do Amazon customers compare to our webshop customers
  best in class for each attribute, and where are we
  competitor weaknesses
  is their stuff really any better
  match our lamp up with its closest rival
  which side gets more complaints about sizing
  battlecard of where we win and lose to NAME
  have they overtaken us since summer
  what do the two star reviews say about them as opposed to us
  are we seen as pricier than the alternatives
  brand by brand breakdown of pros and cons
  who is second best after NAME
  do other firms have the same lid trouble
  showdown between our flagship and theirs
  how far apart are we and NAME on taste
  I'm meeting a retail buyer on Friday who also stocks NAME, where do we outshine them
  what distinguishes product A from product B
  peer benchmarking for Q2
  are we keeping up with the big names
  which is the weaker of the two
  check out the rivals' reviews and tell me where we stand
  compare the brands
  where do rivals beat us
  which brand has the better battery
  is NAME better than NAME on price
  what are competitors bad at
  who wins on delivery
  benchmark us
  put the products side by side
  what sets NAME apart
  what do people complain about with other brands
  topics in competitor reviews
  are we ahead or behind
  difference between the black and the white one
  why would someone pick NAME over us
  compare us with competitors
  competitor analysis for our kettle
  benchmark our reviews against rival brands
  are we better than NAME
  head to head with the market leader
  how does our blender measure up to the others on the market
  side by side of NAME and our model
  us vs them
  where do we beat the competition
  what does NAME do better than us
  strengths and weaknesses against rivals
  where are we losing to the other guys
  what's our edge over NAME
  in which areas do we lag other brands
  SWOT versus our main competitor
  weak spots of our rival NAME that we could exploit
  what do they have that we don't
  who is eating our lunch and on what
  are NAME's customers happier than ours
  what do people complain about with rival earbuds
  what do buyers love about the competing mattress
  positive share for NAME versus NAME
  how do shoppers feel about the other brands
  mood in our reviews against the competition's
  what are competitors getting slammed for
  whose customers are angrier, ours or NAME's
  praise for rival strollers
  compare ratings across brands
  is our average higher than NAME's
  which brand has the most one star reviews
  star distribution ours vs the competition
  who gets more reviews, us or NAME
  are rivals catching up with our score
  rating gap to the category leader over time
  rank all the brands in this file
  did we overtake NAME this year
  where do we stand in the category
  who has the better battery life according to reviews
  NAME or NAME for comfort?
  is our shipping seen as faster than rival sellers'
  which brand is considered best value
  durability compared with NAME
  do people think competitors' jeans fit better
  whose customer service comes out on top
  taste: our bars against NAME
  is our fan quieter than the competing ones
  which maker wins on build quality
  compare the pro and the basic model
  differences in feedback between NAME and NAME
  old version vs new version, which is liked more and for what
  contrast the wired and wireless reviews
  how does product A differ from product B in buyers' eyes
  compare US buyers with UK buyers
  verified vs unverified reviewers, how do they differ
  pit our premium line against the budget line
  amazon reviews versus our own site's for NAME
  compare the two groups aspect by aspect
  why do people choose NAME over us
  do reviewers mention other brands
  who do customers compare us to
  what do people who switched from a rival say
  why are buyers defecting to NAME
  who's our biggest threat
  what sets us apart from the rest of the pack
  are we ahead or behind our peers
  how do the cheap knockoffs fare next to NAME
  which rival is closest to us
  radar chart of brands by aspect
  competitive positioning map
  battlecard against NAME
  gap analysis versus the top three sellers
  comparison matrix for the air fryer brands
  competitive landscape from reviews
  competiter benchmark pls
  scorecard of NAME against the field
  themes in rival reviews versus ours
  keywords that distinguish our brand from theirs
  A new rival launched in March, how do their reviews look next to ours?
  My boss keeps saying NAME is better. Is it?
  I uploaded two brands, tell me who wins
  does NAME blow us out of the water
  can our tent hold its own against the big names
  what can we learn from the best selling rival
  do other brands have the same leaking problem
  is NAME's packaging better received than ours
  how do we do against the store brand
  dig into the competition's 2 star reviews
  where are we neck and neck with NAME
  which of the two vacuums do buyers prefer
  our dog food relative to the category average
  NAME versus everyone else last quarter
  are we best in class on anything
  what are the other sellers doing right
  pros and cons of ours compared to NAME
  how vulnerable is the number one brand
  campare our serum with theirs
  which brand do shoppers see as the best value for money
  benchmark our call quality against NAME
  are NAME customers any happier than NAME customers
  is NAME a real threat to us, going by both sets of reviews
  head to head on durability, all brands
  what do the other guys' buyers complain about
  how does feedback differ between our uk and us stores
  im pitching to a retailer who already stocks NAME and need to know honestly where we're ahead and where we're not
  competiter radar chart
  gen 1 against gen 2, which came out better with users
  does anyone else get as much flak for shipping as we do, or are rival sellers doing fine
  where do we beat the other brands
  sentiment analysis of our competitors
  is NAME's battery better liked than ours
  what are rivals getting wrong that we get right
  put the three brands side by side
  who wins on comfort, NAME or NAME
  how do we stack up against the rest of the market
  compair what pro owners and lite owners think
  people keep telling me NAME is eating our lunch, what have they got that we dont
  strengths and weaknesses next to the competition
marketing: |
  write a product description for NAME
  give me five headlines
  selling points for the headphones
  draft a reply to this one star review
  the boss asked for a catchy slogan
  instagram caption from what buyers love
  bullet points for the amazon listing
  ad copy about the battery life
  tiktok script for the blender
  what should we say on the landing page
  turn the praise into a tagline
  for my slide I need a punchy one-liner that sells it
  how do I answer the customer who's furious about delivery
  come up with email subject lines
  make the coffee sound irresistible
  pick testimonials for the homepage
  rewrite our product title so it converts
  facebook post about last month's five star feedback
  what angle should the campaign take
  polite response to someone whose bottle leaked
  USPs we can advertise
  a few lines for the back of the box
  help me pitch the kettle
  google ads text, 30 characters max
  compose a tweet plugging NAME
  which claims can we put on a banner
  livestream talking points to flog the shampoo
  apology template for poor service
  jazz up the listing
  newsletter blurb on the great taste
  I have an influencer lined up for Friday and nothing to hand her, draft what she should say
  hooks for a short video
  marketting copy pls
  word something that justifies the price to shoppers
  30 second radio spot for the mattress
  use customers' own words to promote the fit
  what do I write back to a two star reviewer
  Black Friday promo text
  SEO friendly description for the backpack
  how many taglines can you give me for NAME, ten would do
  key benefits to feature in the hero section
  craft a value proposition
  something snappy for the flyer
  respond to the negative reviews in a friendly voice
  A+ content for the vacuum
  sell the sound quality in one sentence
  my manager wants three ad variants to A/B test
  best quotes to use as social proof
  launch announcement for the new flavour
  what should we shout about in our adverts
  make a brochure paragraph
  storyboard a commercial
  write an FAQ for the product page that reassures buyers
  push notification to tempt people back
  give me a call to action
  hashtags and a caption for the jeans
  draft a public answer to the complaint about charging
  how should we word the fast shipping promise
  elevator pitch for NAME
  copy for a shelf card
  need a reel idea with voiceover
  spin the good feedback into a press release
  thank-you reply for a four star reviewer
  what message would persuade hesitant shoppers
  poster wording for the trade fair
  boss says our page is boring, make it pop
  generate creatives for the dog food
  text overlays for the product photos
  canned responses for unhappy buyers
  wrtie me a sales blurb
  holiday gift guide entry for the speaker
  a playful jingle about no more leaks
  linkedin post celebrating our rating
  how do we hype this thing
  abandoned cart email using real customer quotes
  polish the bullets so they highlight comfort
  what can I put in the shop window to draw people in
  unboxing video script
  smooth things over with this reviewer, give me the words
  promotional SMS for NAME
  suggest a strapline
  advertorial based on happy owners' stories
  which perks deserve top billing on the listing
  pinterest pin text for the lamp
  sales patter for our floor staff
  draft this quarter's campaign messaging
  tell shoppers why they should buy it, in fifty words
  write a comeback to that nasty comment without sounding defensive
  product page intro in a premium tone
  ideas for social content next week
  we're relaunching the site and the agency bailed, can you knock up some text for NAME
  teaser for the restock
  a billboard line about our service
  retargeting ad that handles the too expensive objection
  catalogue entry please
  turn last month's best comments into a carousel post
  how many stars we have, worked into a catchy ad line
  give me wording for the packaging insert
  youtube pre-roll, fifteen seconds
  brag about the durability for me
  answer the lady who said the size was wrong
  etsy listing text for the candles
  make it sound premium for the christmas mailer
  brand story for the about page drawn from reviews
  what's our best sales hook
  persuasive paragraph aimed at busy mums
  seller response to a three star rant
  shorter, funnier ad for NAME
  blog post promoting the water bottle
  hedlines for the spring sale
  write some ad copy
  give me headlines for NAME
  selling points for the listing
  draft amazon bullets
  reply to the bad reviews
  a slogan based on what buyers love
  instagram caption please
  how should i respond to this one star review
  google ads text
  rewrite our product title
  need a blurb for the product page
  turn the praise into marketing
  apology template for late delivery
  something catchy for the banner
  what should we advertise
  write marketing copy from the reviews
  ad copy for NAME
  turn customer praise into a promo blurb
  draft some sales text for our kettle
  write a punchy pitch for NAME
  copy that uses our buyers' own words
  make the sofa sound irresistible
  need a short promo paragraph about NAME
  landing page text for the serum
  help me hype up this thing
  five headline ideas
  tagline for NAME
  come up with a slogan for the running shoes
  catchy one liner for the banner
  hero headline for the NAME page
  email subject lines based on what people love
  give me hooks for the blender campaign
  A/B headline options for NAME
  something snappy to print on the box
  strapline for our coffee beans
  key selling points
  what should we highlight when advertising NAME
  USPs to put on the product page
  which benefits should our ads lead with
  best angle to sell NAME
  what can we brag about in the campaign
  value proposition for the standing desk
  marketing messages for NAME backed by reviews
  which claims should go in the brochure
  how should I pitch the tent to shoppers
  rewrite our amazon listing
  product description for NAME
  five bullet points for the air fryer page
  SEO title for the yoga mat
  polish the NAME listing using customer language
  A+ content for our headphones
  etsy description for the candles
  write a product page FAQ for NAME
  our detail page is boring, spice it up
  prodcut discription for the dog bed
  facebook ad for the stroller
  google ads text for NAME
  three ad variations for black friday
  retargeting copy that handles price objections
  sponsored post wording for NAME
  mother's day promo for the robe
  write a launch email for the new colour
  newsletter piece plugging NAME
  sms blast for the summer sale
  flyer text with real customer quotes
  instagram caption for the backpack
  tweet about NAME using a five star quote
  social posts for next week from our best reviews
  pinterest blurb for the lamp
  something fun to post about NAME, with hashtags
  carousel slides text for the face cream
  influencer style post on our leggings
  linkedin post showing off NAME customer love
  best quotes to use in ads
  tiktok script for the mop
  30 second video script for NAME
  livestream sales talk for the cookware set
  voiceover for our product video
  UGC script for NAME
  youtube pre-roll lines for the drill
  podcast ad read about our mattress
  storyboard a reel promoting NAME
  radio spot for the holiday push
  unboxing talking points for a creator
  draft a response to this one star review of NAME
  what should I say to the customer whose mug arrived broken
  apology template for late delivery complaints
  answer the angry NAME buyers politely
  seller response for the 2 star comments on sizing
  help me respond to a nasty review without sounding defensive
  canned replies for common NAME complaints
  someone trashed our charger, write back to them
  word a public reply offering a replacement
  thank-you replies for happy reviewers
  respond to last week's negative NAME feedback
  how do I answer a reviewer who says it's a ripoff
  smooth things over with this unhappy buyer in a comment
  repsonse to a 3 star review about the smell
  We relaunch NAME on Monday and I have no copy yet.
  our copywriter is off, knock out a few lines for the boots
  sell NAME in ten words
  playful ad aimed at new parents
  luxury tone blurb for the watch
  gift guide entry for NAME
  campaign ideas from the positive feedback
  call to action lines for the vitamins
  write a brand story for NAME from what fans say
  abandoned cart email using social proof
  shelf card wording for the tea
  elevator pitch for NAME to retail buyers
  package insert text for the earbuds
  make our top reviews into an advert
  prime day teaser for NAME
  give me a search friendly product title under 80 characters
  polite public response for the customer who called us a scam
  something fun to tweet about the battery life
  i need a blurb for the back of the box
  three google ad variations for NAME, a/b test style
  make the sound quality sound irresistable in two sentences
  apology templates our agents can paste under negative reviews
  fathers day is coming and the homepage banner is still empty, give me some words that sell
  put together a pitch influencers can read out for NAME
  turn our best feedback into testimonials for the landing page
  usp lines for an NAME flyer
  write me 5 amazon bullets
  draft a reply to the 1 star about late delivery
  turn the good reviews into an instagram post
  what selling points should we lead with
  black friday ad copy, short and punchy
  rewrite our product description in the words customers use
  tagline ideas for NAME
  a guy is furious that his left bud died, what do i say back to him
  30 sec tiktok script based on what buyers love
  promo email for the NAME relaunch pls
drivers: |
  what's dragging NAME down
  the boss asked why the score fell last month
  how much would we gain by sorting out delivery
  key driver analysis
  does price really hurt the rating
  what's keeping us from 4.5
  prioritise the problems by impact
  if the leaks went away what would the average be
  for my slide I need the top three rating killers
  where do we get the biggest bang for the buck
  what turns a five into a three
  how many stars does the battery issue cost
  root cause of the one star reviews
  what matters most to the score
  explain the decline in the headphones' rating
  we can only afford one improvement, which
  is it the sound or the fit that loses us more points
  what would move the needle
  quantify the damage from bad service
  why aren't we getting more five stars
  which flaw is the most expensive in rating terms
  what's behind the slide since spring
  star penalty per issue
  where should engineering spend the next sprint
  what's holding the kettle back
  would better packaging lift our average
  quick wins to raise the score
  why do people dock a star
  what predicts a bad rating
  wats pulling our stars down
  rank fixes by expected uplift
  how do we get back to where we were
  my manager wants to know what's to blame for the 3.6
  does taste make or break the score
  which gripes are harmless and which actually bite
  regress stars on the aspects
  what accounts for the change between Q1 and Q2
  biggest lever for NAME
  estimate the payoff of solving the sizing problem
  why did the average go up after June
  what's the weakest link costing us points
  is it worth fixing the app, rating wise
  order the to-do list by stars recovered
  what separates two star from four star outcomes
  how come the blender scores so poorly
  what do we tackle to stop bleeding stars
  impact versus frequency matrix of complaints
  I've got budget for two changes this quarter and the team can't agree, which will help the score most
  what's tanking the jeans
  reasons for the low marks
  how much of the drop is down to late shipping
  what if we halved the defect complaints
  which factors influence ratings most
  where are we losing points
  what would it take to reach four stars
  pareto of lost stars
  does noise have any effect on how they score us
  boss wants a ranked fix list for NAME
  what's the main culprit for our mediocre average
  how many points could we claw back
  drivers of dissatisfaction
  why do the coffee buyers mark us down
  simulate the rating with the zipper problem solved
  which issue should be top priority
  what is sinking the mattress score
  how can we improve our rating
  decompose last month's rating change by cause
  which pain point does the most harm to our stars
  should we work on the lid or the handle first
  what makes someone give one star rather than three
  return on fixing customer support
  whats the cause of the slump
  how heavily does smell weigh on the shampoo's score
  prioritze what to repair
  what's stopping four star buyers from giving the fifth
  low hanging fruit for bumping the average
  which shortcomings get punished hardest
  attribute the lost rating to each problem
  we went from 4.4 to 4.0 over the year and nobody can tell me why
  would a lower price win back any stars
  what's eating into NAME's score
  how strongly is battery life tied to the rating
  where should we focus effort to climb
  which deal breakers wreck the score
  why does the vacuum only get 3.2
  what do we gain if the instructions get sorted
  importance weights for each aspect
  most urgent thing to correct for better ratings
  what led to the worse scores this year
  is the courier or the product responsible for our poor average
  show the upside of each possible fix
  what knocks the most off the backpack
  which complaint can we safely leave unfixed
  what determines whether we get top marks
  how many tenths would curing the leaks add
  give me the reason NAME is underperforming on stars
  what contributed to the rebound in our score
  which one change pays off most
  cost of each defect in stars
  the factory will accept one change request for the speaker, which one buys us the most rating
  why so many low scores on the dog food
  what's depressing the average
  how do we turn the rating around
  waterfall from five stars down to our actual score
  is poor fit the thing that's killing us
  what needs mending first on the lamp
  why did NAME lose half a star
  what is costing us stars
  which complaints hurt the score most
  why did the rating drop this year
  what drags NAME down
  how many stars do we lose to shipping
  what would lift the average
  rank problems by impact
  explain the change in rating
  what makes people give one star
  where do we get the best return on a fix
  does price or quality matter more for the score
  why aren't we at 4.5
  what's dragging down NAME's rating
  rating drivers
  which issues hurt the score most
  star penalty per complaint for NAME
  what's killing our average
  how much does late shipping cost us in stars
  where is NAME bleeding stars
  rank problems by impact on rating
  which gripes actually matter for the score
  top priority fix for NAME
  prioritise the kettle's issues
  if we can only fix one thing what should it be
  where should engineering start on NAME
  biggest bang for the buck improvement
  low hanging fruit to lift our rating
  give me a ranked fix list for NAME
  which defect deserves the budget
  should we tackle the zipper or the strap first
  why is NAME only at 3.6
  what's behind the one star reviews
  root cause of the poor scores on the blender
  why do people give NAME two stars
  how come we're stuck under four
  what keeps the mattress from five stars
  reasons NAME scores badly
  what makes people dock a star
  why do buyers give 4 instead of 5
  why did our rating drop
  explain the fall in NAME's score since spring
  what caused the average to slide this year
  we went from 4.6 to 4.2, why?
  why did NAME's rating go up in Q3
  what accounts for the change in stars between last year and now
  decompose the rating decline by issue
  what's to blame for NAME losing half a star
  which complaints explain the lower score this quarter
  why is the headphones' average worse than it used to be
  how many stars would we win back by fixing the battery
  what would NAME be rated without the leaking
  rating uplift if we sort out packaging
  what if the sizing complaints went away
  expected gain from fixing NAME's app
  would better instructions move the needle
  is fixing the noise worth it in rating terms
  simulate NAME's score with the top three problems solved
  how much could we recover by speeding up delivery
  payoff of each fix in stars
  how do we get to 4.5
  what would it take to get NAME back over four stars
  quickest way to raise the score
  how can we cut down on one star reviews
  which levers lift NAME's rating
  what needs fixing to turn threes into fives
  how do we stop losing stars on the boots
  path to a better rating for NAME
  what to repair to bump our average
  which improvements would raise the stroller's score most
  regress NAME's rating on complaint types
  which factors predict a low score
  what influences the stars the most
  impact versus frequency of NAME issues
  does price or quality weigh more on the rating
  which aspects correlate with bad ratings
  penalty analysis for NAME
  what determines whether someone gives 1 or 5
  importance of each problem for the score
  is the smell really hurting our rating
  does customer service pull NAME's stars down
  how much damage does the flimsy lid do to the average
  which complaints are dealbreakers and which are just noise
  rare but costly issues for NAME's rating
  are we losing more points on shipping or on the product
  effect of missing parts on stars
  how big a hit does NAME take from connectivity trouble
  frequent complaints that barely affect the score
  what's the most expensive flaw, star wise
  We have one sprint left, which problem should the team take on?
  My manager wants to know why NAME's score tanked.
  factory will accept two corrections, which ones pay off most
  whats holding the chair's rating back
  why's NAME getting such crappy ratings
  wat should we fix frist
  biggest rating killer
  NAME fix priorities by stars lost
  triage the complaints by how much they hurt
  what's sinking the sunscreen's score
  main culprit for NAME's mediocre rating
  order the quality backlog by rating impact
  what's weighing on our stars
  which pain point should NAME address before the others
  what pushed the average up after the redesign
  how much of the rating gap to five is down to durability
  estimate the stars NAME forfeits to damaged boxes
  where do we focus to rescue the score
  why are the dog treats rated so poorly
  what separates a 2 star review from a 5 star one in terms of what went wrong
  we need to get to 4.5, whats standing in the way
  explain the dip in NAME's score over the summer
  is the mic issue worth fixing or does it barely move ratings
  star penalty per complaint type
  give engineering a prioritised to do list
  which factors best predict a bad rating
  loads of people grumble about the app but do they really mark us down for it
  where are we bleeding points
  the average went up in may, whats behind that
  key driver analisys for NAME
  which complaints cost us the most stars
  why did NAME go from 4.5 to 4.1
  does slow shipping actually drag the score down
  whats keeping the 4 star people from giving 5
  we only have budget for one improvement this quarter, which one lifts the rating most
  rank the issues by impact on raiting
  how many stars would we win back if pairing was sorted
  root cause of all the 1 stars on NAME
  what hurts the score more, fit or battery
alerts: |
  did anything break recently
  any spikes in complaints
  is there a bad batch of NAME
  anything unusual this week
  the boss asked if there are any safety reports
  has anyone been hurt
  new problems that weren't there before
  sudden jump in leak reports?
  red flags last month
  is one variant acting up
  detect anomalies
  for my slide I need any issues that just flared up
  are batteries overheating or swelling
  did delivery suddenly go wrong
  emerging issues with the headphones
  anyone report getting sick from the taste change
  early warning signs
  has something gone off since we switched suppliers
  how many people mention burns or shocks
  is there a surge of one stars in the past few days
  what's blowing up right now
  do we have a recall risk
  anything weird going on with the kettle
  allergic reactions or rashes from the shampoo
  which lot is faulty
  did the firmware update break the sound
  what started going wrong lately
  alert me to anything out of the ordinary
  are defects creeping up
  I was away for ten days, did anything go sideways while I was gone
  any outliers in the weekly complaint rate
  is the blue one failing more than normal
  choking hazard mentions
  fresh complaints about service that we haven't seen until now
  is trouble brewing
  has the latest shipment got a quality problem
  smoke, sparks or melting, anything like that
  my manager heard a rumour the lids started cracking, is it showing up
  what's on the rise that should worry us
  when did the dead on arrival reports begin
  any dangerous incidents with NAME
  has the fit gone wonky in the newest production run
  flag anything urgent
  are we being review bombed
  abnormal patterns in the last 14 days
  mould or foreign objects in the coffee?
  did price complaints shoot up overnight
  anything legal should know about, injuries and such
  is this burst of returns a blip or real
  which issues are accelerating
  something off with the size L stock?
  what popped up out of nowhere
  scan for harm to kids or pets
  has there been a wave of broken parcels
  any nasty surprises since Monday
  boss wants to know if NAME has any new faults
  is a particular sku suddenly getting hammered
  watchlist of growing problems
  did any dogs fall ill after eating it
  how many warnings were triggered last month
  are there signs of a manufacturing glitch
  uptick in missing parts?
  what's deviating from the baseline
  anything need escalating
  has the blender cut anybody
  are counterfeit reports starting to appear
  is everything normal or did something just snap
  newly appearing failure modes
  support says the phones have been ringing nonstop since Tuesday, do the reviews show an incident
  any mention of hospital or a doctor
  spot sudden changes
  did a dodgy pallet go out
  contamination or expired goods reports
  is the charger catching fire
  which complaint doubled in the past fortnight
  anythng alarming
  are two star reviews clustering around one recent date
  has the new packaging started causing damage
  toxic smell or fumes from the mattress?
  give me a heads up on developing issues
  is any colour or size showing an abnormal defect rate
  what just went wrong with the vacuum
  any ticking time bombs
  run the spike detector on NAME
  did the warehouse begin sending wrong items
  is the product unsafe according to anyone
  latest outbreaks of complaints
  have zips started failing on the backpack
  anything that could become a PR crisis
  did something change in the October units
  serious incidents only please
  are there first-time issues in this week's reviews
  how many reports of it exploding
  is there an unexpected dip in the last few days
  monitor for quality escapes
  any hazards hidden in the four and five star ones
  has the speaker begun cutting out all of a sudden
  what tripped the alarm
  before I log off for the weekend, is anything on fire with NAME
  are breakages above the usual level
  point me to the week things went haywire
  health risks reported by buyers
  is a rogue variant behind a rash of faults
  any recent run of lamps flickering
  what's cropped up since the relaunch that wasn't a problem earlier
  skin irritation cases from the jeans dye
  should QA quarantine any stock
  has NAME started arriving damaged in the last few days
  is there a bad batch
  any safety reports
  new problems i should know about
  did a complaint suddenly jump for NAME
  is one color failing more than the rest
  anyone mention fire or injury
  monday check, any red flags
  when did the battery problem start
  what went wrong in november
  anything i need to worry about right now
  is something getting worse fast
  did something go wrong with NAME this week
  what's started failing lately
  any new problems in the last few days
  has anything gone sideways with NAME since Monday
  any fires to put out
  red flags in the latest reviews
  is something up with NAME right now
  did the firmware update break anything
  anything urgent in yesterday's feedback
  sudden surge of one stars on NAME?
  did leak reports jump this month
  which complaint is shooting up
  is there a burst of negative NAME reviews
  uptick in broken on arrival?
  are refund mentions suddenly climbing
  what's blowing up for NAME this week
  have late delivery complaints flared up
  spike check on the kettle
  anomaly detection
  anything unusual in NAME's recent reviews
  flag abnormal weeks
  any weird patterns lately
  outliers in daily complaint rates for NAME
  is this week out of the ordinary
  does anything look off with NAME
  issues running above their normal baseline
  any anomolies in the blender feedback
  emerging issues
  new complaints about NAME we haven't seen before
  what problems are just starting to show up
  early warning signs for the stroller
  is trouble brewing for NAME
  which defects are gaining steam
  anything creeping up that could snowball
  first-time issues this month on NAME
  what's bubbling up in the newest comments
  catch problems before they get big
  did the latest NAME shipment have defects
  signs of a faulty production run
  are failures concentrated in one lot
  is one NAME colour suddenly having problems
  which variant is acting up
  any sku with an abnormal defect rate
  did quality slip after NAME changed supplier
  are the March units duds
  is the XL size throwing up new complaints
  any safety issues
  has anyone been hurt by NAME
  reports of fire, smoke or sparks
  did anyone mention a rash or allergic reaction
  is NAME overheating for anyone
  choking hazard mentions for the toy
  did any pets get sick from the food
  injury reports NAME
  anybody get an electric shock
  find reviews describing burns or cuts
  anything dangerous reported about NAME
  swollen or exploding batteries?
  mould or foreign objects in the snacks
  is anyone threatening to sue over harm from NAME
  did customers end up at the doctor
  scan for health hazards
  has the NAME chair collapsed on anyone
  glass shattering incidents
  saftey complaints on the heater
  show alerts
  current warnings for NAME
  anything I need to escalate today
  what should QA be told about right away
  any alarms going off for NAME
  run the early warning check
  all quiet this week or not?
  heads up on fresh NAME issues please
  critical incidents in the past 14 days
  watchlist of rising complaints
  I was away for two weeks, did anything blow up?
  Support says NAME calls doubled overnight, do reviews show a new fault?
  we switched couriers last week, any fallout
  new packaging went out in May, has breakage jumped since
  did the new NAME formula set off complaints
  warehouse thinks some units got wet, any sign of it
  are people suddenly getting the wrong item
  recent wave of counterfeit NAME reports?
  when did the charging failures start popping up
  is the cracking a one-off or an outbreak
  any nasty surprises after black friday
  NAME dead on arrival cases rising?
  what's newly wrong with the vacuum
  sudden changes in the last month
  has NAME had a rash of returns lately
  did something happen over the weekend with the earbuds
  are missing parts suddenly a thing
  detect complaint bursts for NAME
  anything scary in the baby monitor reviews
  fresh defects since the restock
  any fires i need to put out today
  mentions of ear pain, rashes or electric shocks
  are dead-on-arrival reports climbing all of a sudden
  something feels off with the white NAME units shipped in october, can you check
  which weeks look out of the ordinary
  do we have grounds for a recall
  whats small now but growing fast on the defect side
  been on holiday for ten days, did anything blow up while i was gone
  when did the disconnecting thing first flare up
  swollen or smoking batterys, any cases?
  red flags in the newest NAME reviews
  anything break recently
  any spike in complaints this week
  is there a bad batch out there
  has anyone reported burns or overheating
  new problems that werent there last month
  flag anomolies for NAME
  support says charging case tickets suddenly jumped, do you see that in the reviews too
  is one of the variants failing at a weird rate
  any safety stuff i need to escalate
  did something start going wrong after the firmware update
  early warning signs in the last 14 days
needs: |
  what do customers wish it had
  who is buying this
  what do they use it for
  unmet needs
  the boss asked what people want in the next version
  build me some personas
  what's missing from the headphones
  are people asking for other colours
  use cases for the blender
  for my slide I need a portrait of the typical customer
  pull out the if only comments
  what would they like us to add
  is it bought as a gift or for themselves
  how many ask for a bigger battery
  where and when do people use it
  ideas for new products from the reviews
  what suggestions did buyers make last month
  which flavours are they begging for
  jobs to be done
  is there demand for a cheaper, smaller pack
  what kind of people own the kettle
  do they want more delivery options
  customer wishlist
  what are shoppers hoping for
  any unexpected ways it's being used
  are our users students, parents or retirees
  what accessories do they request
  gaps we could fill with a new model
  what would their dream backpack look like
  feture requests pls
  in what situations does the speaker get taken out
  who's our audience
  what problem are they trying to solve when they buy it
  my manager is planning next year's range, what are people crying out for
  do buyers want extra sizes or a longer fit
  what do four star reviewers say would be nice to have
  segment the buyers by lifestyle
  what occasions is the coffee bought for
  has anybody proposed a leakproof travel cap
  what motivates the purchase
  which capabilities do they expect but not find
  beginners or pros, who uses NAME
  what hacks and workarounds do owners come up with
  roadmap input from customers
  would they like a subscription service
  usage scenarios
  what do ppl want
  who do they buy it for
  most requested additions
  is it used at home, at the office or on the road
  what do they long for in a mattress
  are there underserved groups of users
  I'm briefing the designers on Thursday and want to bring what shoppers keep asking for
  any calls for adjustable sound settings
  describe our customer types
  what should version two include
  find sentences like I wish or would be great if
  do people take the bottle to the gym or hiking
  what new variants would they buy
  how many users are pet owners
  latent desires in the feedback
  boss wants buyer profiles for NAME
  what extras would they pay a higher price for
  what purposes does the vacuum serve for them
  what do they say it lacks
  demographics of the reviewers
  is anyone after a cordless edition
  what are the shampoo buyers trying to achieve
  product opportunities hiding in the comments
  which age groups and households show up
  what bundles would customers like to see
  what's the day to day routine it fits into
  do they ask for a less sweet taste option
  collect the improvement ideas people offer
  what do two star reviewers wish had been included
  who's the jeans wearer, in a nutshell
  is there appetite for refills
  which professions rely on it
  wishes from this quarter
  what integrations are they requesting
  why do people get one in the first place
  tell me about the folks on the other end of these orders
  what functionality do users keep suggesting
  what are they looking for that nobody makes yet
  do travellers use NAME
  top asks
  what breeds and ages of dog is the food bought for
  what rooms does the lamp end up in
  white space for a line extension
  whos it for really
  what do they want more of
  any requests for weekend support or live chat
  ideal customer profile from the reviews
  we're brainstorming a follow-up product and I'd rather start from what buyers have dreamed up
  what activities do they mention doing with it
  how many would like a carrying case
  which needs aren't we meeting
  are businesses buying it or just households
  what options do shoppers want us to offer
  what did last month's buyers plan to do with it
  archetypes of our shoppers
  what would make it perfect for them
  do they fancy an eco friendly version
  context of use for NAME
  what's on their want list
  are there niche communities using it
  things they'd love to see in future
  sugestions from buyers for the next release
  what do first time owners hope to get out of it
  what do customers wish for
  any feature requests
  who uses this and for what
  what should the next version have
  what are people asking for
  common use cases
  is it bought as a gift
  where do they use it
  what's missing from the product
  suggestions from buyers
  what kind of people buy NAME
  do they take it to the gym or the office
  what do people wish NAME had
  wishlist from the reviews
  find the "if only it had" comments
  what would NAME buyers love to see next
  what are shoppers hoping for in the kettle
  pull every "would be nice if" remark
  what do owners want from the next NAME
  what are they begging us for
  dream version of the backpack according to buyers
  feature requests
  most requested features for NAME
  what do users ask us to add
  are people asking for a bigger size
  which colours do NAME customers request
  any demand for a cordless version
  suggestions from buyers for the desk
  what accessories do people want with NAME
  which new flavours are being asked for
  feture requests for the smartwatch
  what's missing from NAME according to users
  what needs are we not serving
  gaps customers want filled
  latent needs of NAME buyers
  what did they expect it to do that it doesn't offer
  what workarounds do people rig up
  new product ideas hidden in NAME reviews
  what extras would people pay for
  what are tent buyers really looking for
  who uses our product
  who is buying NAME
  what kind of people buy the blender
  is it mostly parents or students
  who's the typical NAME customer
  do seniors use the tablet
  are our buyers beginners or pros
  who do people buy NAME for
  what age groups show up in the reviews
  which pets is the bed bought for
  where do people use it
  in what settings is NAME used
  home, office or on the road?
  do they take the speaker outdoors
  which rooms does NAME end up in
  when in the day do people use the lamp
  on what occasions do people wear NAME
  is anyone using it in a camper or on a boat
  situations where the power bank gets used
  what do people use it for
  main use cases for NAME
  unexpected ways customers use the jars
  what problem are people buying NAME to solve
  what do they cook in the air fryer
  which sports do people use NAME for
  purchase motivations
  what purpose does the storage box serve for buyers
  build buyer personas
  personas for NAME
  customer segments from the reviews
  profile of our typical user
  describe NAME's audience
  three user archetypes for the yoga mat
  paint me a picture of who's on the other end
  types of NAME users and what each wants
  segment buyers by lifestyle
  ideal customer profile based on reviewers
  what do parents need from the stroller
  what do travellers want out of NAME
  which skin types are using the serum
  what do gamers ask for in the headset
  are there niche groups using NAME
  what professions do reviewers mention
  do small businesses buy the printer
  how does NAME fit into people's routines
  user groups we didn't design for
  needs by customer type
  We're planning version two, what are people asking for?
  Design wants customer ideas for the next NAME.
  I honestly have no clue who buys this stuff
  what should we add to the range, going by requests
  anyone wanting a refill option for NAME
  what's on people's want list this year
  what additions do four star reviewers suggest
  do NAME fans want an app
  customer desires for the coffee machine
  whos actually using these
  roadmap ideas from user requests
  NAME who, where and what for
  mine the reviews for customer needs
  would buyers like a travel size
  what do people pair NAME with
  how many ask for usb-c
  what are folks itching to get in a future model
  what life events lead people to buy NAME
  is the drill for DIYers or tradespeople
  requests for bundles or multipacks
  whats missing from the product in customers eyes that they'd pay extra for
  do people get them as gifts or for themselves
  has anybody asked for smaller ear tips
  are our users mostly students, parents or older folks
  top of the NAME wishlist
  do many of them buy a pair just to sleep in
  mine the comments for ideas for new accessories
  any surprising ways of using them that we never designed for
  what are they hoping the app will do in future
  suggestons from owners for a version 2
  im trying to work out our real audience, what do reviewers give away about their lifestyle
  what do buyers wish it had
  list the feature requests
  what do people use the NAME buds for
  any unmet needs in here
  are customers asking for more colours
  we're planning next years model, what would users like us to add
  pull out the 'if only it could' type comments
  gym, commute or office, where do they wear them
  build me a few buyer personas for NAME
  is there demand for wireless chargeing
full: |
  analyse these reviews
  give me the full report on NAME
  how are we doing
  tell me everything
  the boss asked for a complete write-up of customer feedback
  what should I know
  run the whole analysis
  what's the big picture for the headphones
  any insights?
  I need a deck for the board on what the reviews tell us
  do your thing with this file
  voice of the customer report for last month
  how's business looking
  deep dive on the kettle
  what are the key takeaways
  executive briefing please
  for my slide I need the overall story and next steps
  how can we grow sales
  make sense of all this for me
  end to end review of NAME
  what's the state of the product
  give me the works
  health check on the shop
  I don't know where to start, just look at it all
  comprehensive assessment of the coffee line
  what do we do next
  quarterly business review from the feedback
  findings and recommendations
  ful report pls
  cover price, delivery, service and everything else in one document
  what can we learn from our customers
  my manager wants something thorough to read on the train
  360 view of the blender
  is NAME in good shape
  walk me through the lot
  what's the strategy given this feedback
  run every module
  bring me up to speed on the jeans
  what would a consultant say about us
  prepare the monthly management pack
  dig into the data and tell me what matters
  should we keep investing in this product
  stats, mood, themes and actions all together
  give me the lowdown
  I just inherited the shampoo category and know nothing about it, brief me
  full diagnosis
  what's the story here
  put together an action plan for the business
  year in review for NAME
  however many sections it takes, I want the complete picture
  how do we make this product more successful
  build the whole dashboard
  top to bottom audit of the customer experience
  anything useful in here
  boss wants one pdf with all of it
  take a look and let me know what you think
  where do things stand with the mattress
  analyze evrything
  the entire rundown, from one star to five star
  what should leadership hear
  we're thinking of acquiring this brand, do the due diligence on its reviews
  holistic look at the backpack
  what are our risks and opportunities overall
  turn this export into a proper report
  how did last month go, all things considered
  help me understand my store
  soup to nuts on NAME
  what does it all mean for us
  I have a meeting in an hour and need to sound informed about the vacuum
  complete analysis, not just battery and sound
  overall evaluation with conclusions
  give me your best advice from these reviews
  post-launch retrospective for the speaker
  crunch it all
  what's going on with our product in general
  investor update material from the customer feedback
  leave no stone unturned
  a one pager on the whole situation
  how is the dog food performing across the board
  go through the feedback and report back
  what's working, what isn't and what now
  all the charts and all the conclusions
  I want the long version
  game plan for next quarter based on reviews
  size up the whole NAME business for me
  here's the csv, have at it
  broad overview with recommendations
  taste, price, packaging, the whole shebang
  the CEO wants to know how it's going
  in-depth study of the water bottle feedback
  what would you do if this were your shop
  give me the state of the union
  annual customer insight report
  how many things should we be acting on, look at everything
  unpack all of it
  is this product a winner or should we rethink it
  general checkup for NAME
  wrap everything into something I can forward
  not only fit and leaks, I need every angle
  whats the deal with the lamp
  do a thorough teardown of our feedback
  client is expecting the final deliverable on their reviews tomorrow
  what are the main lessons from this year
  catch me up
  how do we sell more of these
  all-in-one analysis
  paint me the whole picture for the offsite
  sales are flat and I'm out of ideas, see what you can find
  standard report for NAME, every section
  so what's the bottom line
  analyze everything
  what should i know
  brief for my manager
  run all the analyses
  any insights
  take a look at NAME and tell me what you find
  what should we do next quarter
  the big picture please
  do a deep dive
  key takeaways for the meeting
  how is business
  help me make sense of these reviews
  full analysis
  analyze the reviews for NAME
  run everything
  complete review report on NAME
  do a deep dive on the kettle
  the works please
  end to end analysis of NAME feedback
  all the analyses in one go
  comprehensive look at our customer reviews
  generate a report
  monthly review report for NAME
  I need a write-up for management
  executive briefing on customer feedback
  quarterly voice of customer report NAME
  put together something for the board from these reviews
  build the full dashboard
  export a complete NAME report
  year in review for the mattress line
  insights deck from the feedback
  how is NAME doing overall
  how's business looking from the reviews
  what's the state of our product
  where do things stand with NAME
  is the blender in good shape
  overall health check
  how did the NAME launch go
  what's the story with our headphones
  how's the shop faring these days
  tell me everything about NAME
  what do the reviews tell us
  key takeaways for NAME
  anything interesting in the data
  give me the lowdown on NAME
  what do you make of these reviews
  main findings and recommendations
  what should we do with NAME
  how do we make the business better
  what's our next move
  strategy advice for NAME based on reviews
  action plan from customer feedback
  how do I sell more of these boots
  should we keep investing in NAME
  what would you do if this were your store
  opportunities and risks across the board
  audit our reviews
  360 view of NAME
  diagnose the product top to bottom
  full checkup on the stroller
  thorough assessment of NAME
  go through all of it and tell me what matters
  NAME reviews, soup to nuts
  holistic evaluation of the skincare range
  give it the full treatment
  I just took over this product line, get me up to speed.
  Meeting about NAME in an hour, brief me on everything.
  here's the csv, do your thing
  I don't know where to start, just analyse it
  my client wants a complete read on NAME
  boss asked for a review analysis by friday
  we're thinking of acquiring this brand, due diligence on its reviews please
  investors are asking about NAME, what do I tell them
  planning next year and want all the customer insight you can get
  uploaded our feedback, make sense of it
  ratings, sentiment, themes and fixes all together
  NAME stats plus complaints plus needs plus recommendations
  cover everything from the numbers to the marketing angles
  one document with every section
  the good, the bad and what to do next for NAME
  what's working, what's not and where do we go
  run all modules on the air fryer
  whole pipeline on NAME
  mood, topics, rivals and alerts in one report
  don't skip anything, I want it all
  anaylze my reviews
  NAME report pls
  ful report on the dog food
  review analysis
  take a look at NAME for me
  crunch this feedback
  big picture please
  whats the deal with NAME
  walk me through what's going on with the store
  help me understand our product's performance
  post mortem on the holiday season using reviews
  business review of NAME for the last six months
  is this product a winner
  general assessment of the sofa
  evaluate NAME from every angle
  turn these reviews into business advice
  what would a consultant say about this feedback
  state of the union for NAME
  weekly all-round feedback report
  how can we turn the brand around
  i need something i can send to the investors about what our customers are telling us, start to finish
  health check on the NAME line
  so what do we do next as a brand
  big picture + action plan
  dont know what to ask tbh, show me whatever matters
  end to end writeup of this years feedback
  is this product line in good shape or not, look at it from every side
  all the modules, one document
  help me grow the store
  monthly managment report on NAME
  give me the full report
  analyse everything
  how is the business doing
  what should i know about these reviews
  i have a meeting with the boss tomorrow, put together the whole picture
  deep dive on NAME pls
  how can we sell more
  just do your thing with this file
  complete voice of customer analysys with recommendations
  i just took over this shop and have no idea where we stand, walk me through it all
  quarterly business review for NAME, cover all angles
out_of_scope: |
  what's the weather tomorrow
  will it rain in Leeds this weekend
  do I need an umbrella today
  set a storm alert for my town
  compare the climate of Spain and Portugal
  when is sunset
  is it going to snow at Christmas
  write a python function to reverse a string
  how do I centre a div
  my docker container keeps exiting
  explain recursion
  compare React and Vue
  review my pull request
  analyze the time complexity of quicksort
  sql to join two tables
  undo my last git commit
  why does my javascript throw undefined
  regex for a postcode
  install linux on an old laptop
  recipe for banana bread
  how long do you boil an egg
  what can I cook with leftover rice
  I need a vegan dinner idea
  which wine goes with salmon
  compare butter and margarine for baking
  how many calories in an avocado
  my sourdough won't rise
  how to make a mojito
  oven temperature for roast chicken
  book me a flight to Rome
  plan three days in Kyoto
  do I need a visa for Vietnam
  cheap hotels near the airport
  alert me when fares to Lisbon drop
  next train to Manchester
  what should I pack for Iceland
  directions to the nearest petrol station
  best beaches in Greece
  how bad is the traffic on the motorway
  should I buy Tesla shares
  bitcoin price today
  analyze my stock portfolio
  compare index funds and bonds
  summary of today's market close
  alert me if gold hits a record
  convert 200 dollars to euros
  how do mortgages work
  help with my tax return
  what's the inflation forecast
  how much should I save for retirement
  why did the Nasdaq fall
  do my chemistry homework
  write an essay on the French Revolution
  summary of Hamlet act two
  analyze the symbolism in The Great Gatsby
  compare mitosis and meiosis
  what is the derivative of sin x
  explain photosynthesis to a child
  main themes of Macbeth
  square root of 1764
  I need help with fractions
  literature review on coral bleaching
  haiku about the moon
  tell me a joke
  bedtime story with a dragon
  write a wedding toast for my brother
  make up a limerick
  lyrics for a birthday song
  write a horror screenplay
  give me a riddle
  draw a picture of a cat
  I have a headache and a fever, what should I take
  is this mole dangerous
  ibuprofen dosage for adults
  analyze my blood test results
  compare paracetamol and aspirin
  I need a dentist
  how do I lose ten pounds
  can't sleep at night, any tips
  symptoms of diabetes
  my knee hurts when I run
  beginner workout plan
  how to cope with anxiety
  capital of Mongolia
  who painted the Mona Lisa
  how many moons does Jupiter have
  how tall is Everest
  when did the Berlin Wall fall
  longest river in Africa
  who invented the telephone
  population of Canada
  what do pandas eat
  how far away is Mars
  who won the match last night
  compare Messi and Ronaldo
  explain the offside rule
  summary of the Wimbledon final
  analyze this chess opening
  when are the next Olympics
  formula one drivers standings
  basketball scores
  recommend a film for tonight
  play some jazz
  summarise the plot of Dune
  what's on telly
  good podcasts about history
  how do I beat the ender dragon
  guitar chords for beginners
  which novel should I read next
  set an alarm for 6am
  remind me to call mum
  add milk to my shopping list
  what time is it in Sydney
  schedule a meeting for Tuesday
  turn off the living room lights
  start a ten minute timer
  order me a pizza
  call a taxi
  turn off alerts on my phone
  translate good luck into German
  how do you spell necessary
  synonym for beautiful
  teach me Italian
  what does ubiquitous mean
  fix the grammar in my thesis
  write my cover letter
  I need a new job
  how do I ask my boss for a raise
  write a resignation email
  tips for a job interview
  summary section for my CV
  draft a tenancy agreement
  write my annual self appraisal
  how many holiday days do I have left
  can my landlord evict me without notice
  how do I fix a dripping tap
  my car won't start
  remove a red wine stain from carpet
  when to plant tomatoes
  how do I train a puppy to sit
  what paint colour suits a small bedroom
  I need a plumber
  change a bicycle tyre
  get rid of ants in the kitchen
  how to knit a scarf
  reset my wifi password
  printer says paper jam
  I need new drivers for my graphics card
  is this email a phishing scam
  recover deleted photos
  my laptop is so slow
  latest news headlines
  who will win the election
  summary of the Cold War
  compare capitalism and socialism
  analyze the prime minister's speech
  is there an earthquake alert for Tokyo
  what's the meaning of life
  does free will exist
  horoscope for Leo
  analyze my dream about falling
  lottery numbers for Saturday
  I need dating advice
  write an apology to my girlfriend
  baby names starting with M
  what to get my dad for his birthday
  my toddler won't eat vegetables
  fun party games for teenagers
  what should I wear to a funeral
  compare renting and buying a house
  report a pothole to the council
  write a lab report on titration
  give me a summary of this youtube lecture
  analyse my golf swing
  need to renew my passport
  pollen alert for today?
  write a bash script that backs up my home folder
  full moon dates this year
  good topics for a school debate
  what does a cactus need to survive
  analyze this soil sample
  miles to kilometres
  flip a coin
  how do black holes form
  what year did the Titanic sink
  opening hours of the post office
  how do I tie a tie
  crossword clue, seven letters, large flightless bird
  teach me to meditate
  how do vaccines work
  I need a loan
  write a letter to Santa
  pretend you're a pirate
  where did I leave my keys
  write a poem about the sea
  fix my python script
  best pasta recipe
  book me a flight to paris
  should i buy tech stocks
  solve 3x + 5 = 20
  translate this into french
  who won the game last night
  compare java and go
  summarize the plot of hamlet
  i have a headache what should i take
  what is the capital of peru
  how do i reset my router
  plan a weekend trip
  recommend a movie
  how many ounces in a cup
  explain quantum physics
  draft an email to my landlord
  how to lose weight
  average temperature on mars
  which is better, cats or dogs
  set an alarm for seven
  what should i eat tonight
  how tall is everest
  teach me guitar
  temperature in Phoenix right now
  do i bring an umbrella today
  when does the sun set
  is it snowing in the alps
  how humid is Singapore in July
  reverse a linked list in java
  why does my python script throw a KeyError
  how do I center a div
  sql join vs union
  docker container won't start
  what is a closure in javascript
  vlookup keeps returning N/A
  set up a react project
  how long to boil an egg
  what can I cook with rice and spinach
  vegan dinner ideas
  substitute for buttermilk
  oven temp for salmon
  how do you make a mojito
  cheap flights to Lisbon
  best time to visit Iceland
  book a hotel near the airport
  train times to Manchester
  what to pack for a ski trip
  should I buy tesla shares
  bitcoin price
  how do index funds work
  will mortgage rates fall
  how do I file my taxes
  is gold a good investment
  explain photosynthesis
  help with my chemistry homework
  derivative of sin x squared
  what caused the first world war
  what's 18 percent of 240
  conjugate etre in the past tense
  how does gravity work
  a poem about autumn
  haiku on the sea please
  tell me a bedtime story
  limerick about a cat
  make up a song for my sister
  invent a fantasy villain
  I have a headache that won't go away
  how much ibuprofen can I take
  symptoms of the flu
  how to lower blood pressure
  why can't I sleep
  my dog ate chocolate what do I do
  exercises for a sore back
  who won the 2018 world cup
  how many bones in the human body
  when did the Berlin wall fall
  largest animal ever
  population of Brazil
  set a timer for ten minutes
  how to get wine out of a carpet
  unclog a sink
  schedule a dentist appointment
  how often should I water a fern
  what's on tv tonight
  recommend a thriller to read
  football scores
  how do you castle in chess
  beat the last boss in elden ring
  good podcasts for a long drive
  translate good luck into german
  latest election news
  how many ounces in a litre
  meaning of life
  is there life on mars
  what does my dream about falling mean
  my wifi keeps dropping
  reset my email password
  phone won't charge, help
  how do I change a tyre
  which laptop should I buy for college
  where is my parcel
  cancel my gym membership
  how do I ask for a raise
  my girlfriend is mad at me
  names for a baby girl
  birthday gift for my dad
  what should I wear to a wedding
  how to potty train a toddler
  can my landlord keep the deposit
  how do I register a company
  calculate payroll for five staff
  create an invoice template
  print a shipping label
  find me a supplier in Shenzhen
  how many units are left in the warehouse
  design a logo for my band
  customs duty on imported furniture
  beginner marathon plan
  how to meditate
  calories in an avocado
  how do bees make honey
  paint colours for a small bedroom
  is the post office open on sunday
  convert this pdf to word
  whats a good name for a goldfish
  compare python and rust
  compare Rome and Athens for a holiday
  compare these two fractions
  renting vs buying a house
  who's better, Messi or Ronaldo
  compare mitosis with meiosis
  cats versus dogs as pets
  who were Napoleon's main rivals
  write a wedding toast
  write an essay on climate change
  write a bash script to rename files
  write my resignation email
  draft a reply to my landlord
  write a sick note for my son's school
  caption for my beach selfie
  summary of Hamlet
  summarize the French revolution
  give me a summary of last night's game
  professional summary for my cv
  sum up the plot of Dune
  summarise my meeting notes
  overview of the solar system
  average height of a giraffe
  set an alert for 6am
  any tornado alerts near me
  turn off amber alerts on my phone
  alert me when ethereum drops
  why is my smoke alarm beeping
  what causes a blood sugar spike
  warning light on my dashboard
  is it safe to swim after eating
  need a good lasagne recipe
  what do I need to renew my passport
  explain Maslow's hierarchy of needs
  how much sleep does a teenager need
  birthday wishes for a coworker
  what does a puppy need in its first week
  how do I beat persona 5
  analyze this poem by Keats
  analyze my chess game
  can you analyse my blood test
  character analysis of Gatsby
  analyze my monthly spending
  technical analysis of the nasdaq
  full body workout plan
  when is the next full moon
  book report on Animal Farm
  traffic report for the M25
  get my credit report
  format for a physics lab report
  surf report for saturday
  help with my expense report
  topic ideas for my thesis
  good debate topics for kids
  what is a topic sentence
  conversation topics for a first date
  create a kafka topic
  theme for a ten year old's party
  what type of cloud brings thunder
  what are cluster headaches
  update my graphics driver
  printer driver not found
  how do I renew my driver's license
  best F1 driver of all time
  which golf driver suits a beginner
  how much do truck drivers earn
  what should I fix first in an old house
  why is my credit score so low
  review my essay for grammar
  code review this function
  prepare me for my annual performance review
  how to structure a literature review
  review this rental contract
  review questions for my biology exam
  how does peer review work
  what is judicial review
  why do stars twinkle
  who stars in Oppenheimer
  what's my star sign
  star wars viewing order
  how is a chess rating calculated
  fashion trends this autumn
  what's trending on twitter
  house price trend in Toronto
  global temperature trend since 1900
  how do I improve my mood in winter
  is a negative times a negative positive
  how hot does dubai get in august
  my sql join returns duplicates, how do i fix it
  what can i cook with eggs and spinach
  cheapest flights from boston to denver
  is bitcoin going to spike again
  explain photosynthesis for my kids homework
  write a limerick for grandmas 80th
  is it safe to mix ibuprofen and alcohol
  compare renting with getting a mortgage
  summarise the causes of the first world war
  rules of chess castling
  how do i report a stolen bike
  get red wine out of a carpet
  whats the capital of mongolia
  draft a note to my landlord about the heating
  which guitar chords should i learn first
  how far away is the nearest star cluster
  review my essay on climate policy for grammar
  my girlfriend is upset with me, any advice
  what time is it in tokyo
  name ideas for a golden retriever
  forgot my wifi password
  book a table for four on friday
  who were the top f1 drivers of the 90s
  how to fall asleep faster
  write a python function to reverse a list
  easy lasagne recipe
  plan 3 days in lisbon for me
  should i buy nvidia stock
  solve 3x + 7 = 22
  write a poem about autumn
  ive had a headache for two days what should i take
  compare cats and dogs as pets
  summary of hamlet please
  who won the world cup in 2018
  set an alert for 7am
  my car wont start, what do i check
  how many ounces in a kilo
  write a cover letter for a nursing job
  best sci fi films to watch tonight
  update my printer drivers
  translate good morning into german
  why is the sky blue
  give me topics for a wedding speech
  how do i get a passport renewed
  what does a tomato plant need to grow
  100 usd in euros
  full body workout for beginners
small_talk: |
  hi
  hello
  hey there
  good morning
  good afternoon
  evening!
  yo
  hiya, anyone home
  howdy
  helo
  how are you
  how's your day been
  what's up
  nice to meet you
  are you there
  thanks
  thank you so much
  thx
  cheers mate
  much appreciated
  great, that helped
  perfect, ta
  awesome job
  you're a lifesaver
  ok cool
  got it
  never mind
  sorry, my bad
  bye
  goodbye
  see you later
  good night
  that's all for today
  gotta go, talk soon
  have a nice weekend
  take care
  who are you
  what can you do
  what's your name
  are you a bot or a human
  introduce yourself
  who made you
  help
  how do I use you
  what sort of questions can I ask
  what is reviewkit
  what are your capabilities
  how does this tool work
  tell me about yourself
  just testing, can you hear me
  hello there
  thanks a lot
  thank you, that helped
  see you tomorrow
  are you a bot
  nice work
  hey hey
  good evening!
  hiya, anyone home?
  how are you today
  sup
  great, that helped a lot
  perfect ty
  goodbye for now
  gotta run, later
  am I talking to a real person
  how do I use this
  what kind of questions can I ask
  show me your capabilities
  I'm new here, how does this work?
  what are you good at
  just testing, you there?
  evening, anyone home?
  much appreciated, that helped
  am i talking to a bot
  not sure how this works, what kind of things can i ask you
  thats all, have a good one
  good morning!
  bye for now
  hey hows it going
  ok great, cheers
lifetime: |
  how long does it last before it dies
  how long until it breaks
  what is the typical lifespan of NAME
  how many months before they fail
  when do they usually stop working
  how soon does NAME give out
  time to failure by product
  do they die early or after years of use
  at what age do the units fail
  how long did it work for the people whose unit broke
  median life before failure
  does it tend to fail inside the warranty period
  how long do buyers get out of one
  what is the life expectancy of these
  are failures mostly in the first month or later
  how much use before it packs up
  which model fails soonest
  service life according to the reviews
