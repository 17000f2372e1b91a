//! Wikipedia: yesterday's most read articles, from the featured feed.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::PollContext;
use crate::http::Lenient;
use crate::{Base, DAY, Detail, Topic, TrendError, TrendFault, heat, text};

/// A day's list is absent until it has been computed, so earlier days are tried.
const DAYS_TRIED: i64 = 3;

#[derive(Deserialize)]
struct Featured {
    mostread: Option<MostRead>,
}

#[derive(Deserialize)]
struct MostRead {
    #[serde(default)]
    articles: Vec<Lenient<Article>>,
}

#[derive(Deserialize)]
struct Article {
    titles: Option<Titles>,
    /// What older answers have instead of `titles`.
    title: Option<String>,
    views: u32,
    view_history: Option<Vec<Lenient<Views>>>,
    extract: Option<String>,
    description: Option<String>,
    lang: Option<String>,
}

#[derive(Deserialize)]
struct Titles {
    canonical: String,
}

#[derive(Deserialize)]
struct Views {
    date: String,
    views: u32,
}

pub fn fetch(poll: &PollContext) -> Result<Vec<Topic>, TrendError> {
    let base = Base::new(poll.settings.address()?, &["/api/rest_v1/feed/featured"]);
    let mut error = TrendFault::Empty.into();
    for days_back in 0..DAYS_TRIED {
        let day = jiff::Timestamp::from_millisecond(poll.now - days_back * DAY).unwrap_or_default();
        let [year, month, day] = ["%Y", "%m", "%d"].map(|part| day.strftime(part).to_string());
        let featured: Featured =
            match poll.http.get(base.at(&["api", "rest_v1", "feed", "featured", &year, &month, &day])) {
                Err(missing) if missing.is_not_found() => {
                    error = missing;
                    continue;
                }
                answer => answer?.json()?,
            };
        let articles = featured.mostread.into_iter().flat_map(|list| list.articles);
        let topics: Vec<_> =
            articles.filter_map(|article| article.good()?.into_topic(&poll.settings.language())).collect();
        if !topics.is_empty() {
            return Ok(topics);
        }
    }
    Err(error)
}

impl Article {
    fn into_topic(self, chosen_language: &str) -> Option<Topic> {
        let name = self.titles.map(|titles| titles.canonical).or(self.title)?;
        let is_code = |code: &String| code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        let language = self.lang.filter(is_code).unwrap_or_else(|| chosen_language.to_owned());
        let site = url::Url::parse(&format!("https://{language}.wikipedia.org")).ok()?;
        let url = Base::new(site, &[]).at(&["wiki", &name]).to_string();
        let history = self.view_history.into_iter().flatten();
        let mut days: Vec<_> = history.filter_map(|views| views.good()?.on_day()).collect();
        days.sort_unstable();
        let heat = match days[..] {
            [.., (_, before), (_, latest)] => heat::of_ratio(f64::from(latest) / f64::from(before.max(1))),
            _ => 0,
        };
        Some(Topic {
            id: format!("{language}:{name}"),
            title: name.replace('_', " "),
            score: self.views,
            heat,
            detail: Detail {
                text: self.extract.or(self.description).unwrap_or_default(),
                byline: text::site(&url),
                url: Some(url),
                published: None,
                days,
            },
        })
    }
}

impl Views {
    /// Dates look like `2017-02-05Z`, which is no standard's.
    fn on_day(self) -> Option<(i64, u32)> {
        let date: Date = self.date.trim_end_matches('Z').parse().ok()?;
        Some((date.to_zoned_datetime(TimeZone::UTC).ok()?.timestamp().as_millisecond(), self.views))
    }
}
