//! A mock of LetsLogic on this machine. Its levels are those of the tests.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};
use sokoban::formats::{Lurd, write_lurd};
use sokoban::puzzle::{Level, Solution};

use super::{ROOM, TWO_WAYS};

pub const KEY: &str = "Tq7mock4Key9ofTheTests";
const LEVELS: [(u64, &str, &str); 2] = [(501, "Roomy", ROOM), (502, "两条路", TWO_WAYS)];

#[derive(Clone, Debug)]
pub struct Request {
    /// The first line and the headers.
    pub head: String,
    pub route: String,
    pub body: String,
}

/// What the mock does with a request, in place of answering it properly.
#[derive(Clone)]
pub enum Trouble {
    Reply(u16, String),
    RedirectTo(String),
    HangUp,
    /// It keeps the connection, and says nothing.
    Silence,
}

#[derive(Default)]
struct State {
    requests: Vec<Request>,
    troubles: VecDeque<Trouble>,
    silent: Vec<TcpStream>,
}

pub struct Mock {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Trouble {
    pub fn error(words: &str) -> Self {
        Self::Reply(200, json!({ "error": words }).to_string())
    }
}

impl Mock {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/api/v1", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            listener.incoming().flatten().for_each(|stream| serve(stream, &shared))
        });
        Self { url, state }
    }

    /// For the next requests, one each.
    pub fn expect(&self, troubles: impl IntoIterator<Item = Trouble>) {
        self.state.lock().unwrap().troubles.extend(troubles);
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state.lock().unwrap().requests.clone()
    }

    /// Each as "501 RR".
    pub fn solutions(&self) -> Vec<String> {
        let sent = |request: &Request| {
            Some(format!(
                "{} {}",
                request.route.strip_prefix("level/")?,
                field(&request.body, "solution")?
            ))
        };
        self.requests().iter().filter_map(sent).collect()
    }
}

/// As the site gives it.
pub fn site_level(id: u64, title: &str, board: &str) -> Value {
    let width = board.lines().map(str::len).max().unwrap();
    let digit = |symbol| " #@$.*+_".find(symbol).unwrap().to_string();
    let map: String = board
        .lines()
        .flat_map(|row| format!("{row:_<width$}").chars().map(digit).collect::<Vec<_>>())
        .collect();
    json!({ "id": id, "width": width, "height": board.lines().count(), "title": title, "author": null, "map": map })
}

fn field<'a>(form: &'a str, name: &str) -> Option<&'a str> {
    form.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) {
    let request = read_request(&stream);
    let mut state = state.lock().unwrap();
    state.requests.push(request.clone());
    let (status, header, body) = match state.troubles.pop_front() {
        None => (200, String::new(), answer(&request).to_string()),
        Some(Trouble::Reply(status, body)) => (status, String::new(), body),
        Some(Trouble::RedirectTo(url)) => (307, format!("Location: {url}\r\n"), String::new()),
        Some(Trouble::HangUp) => return,
        Some(Trouble::Silence) => return state.silent.push(stream),
    };
    drop(state);
    let head = format!(
        "HTTP/1.1 {status} X\r\n{header}Connection: close\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all((head + &body).as_bytes()).ok();
}

fn read_request(stream: &TcpStream) -> Request {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head).unwrap() > 2 {}
    let length = head
        .to_lowercase()
        .lines()
        .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
    let route =
        head.split(' ').nth(1).unwrap_or_default().trim_start_matches("/api/v1/").to_owned();
    Request { head, route, body }
}

fn answer(Request { route, body, .. }: &Request) -> Value {
    if field(body, "key") != Some(KEY) {
        return json!({ "error": "API Key invalid" });
    }
    match route.split_once('/') {
        None => json!([
            { "id": 7, "title": "Small rooms", "author": "The tests", "description": "Two <b>small</b> rooms.", "levels": 2 },
            { "id": 8, "title": "仓库 <i>{ $x }</i>", "author": null, "levels": 0 },
        ]),
        Some(("collection", "7")) => {
            LEVELS.map(|(id, title, board)| site_level(id, title, board)).into()
        }
        Some(("collection", _)) => json!([]),
        Some((_, id)) => match LEVELS.iter().find(|level| level.0.to_string() == id) {
            Some((.., board)) => judge(&board.parse().unwrap(), field(body, "solution").unwrap()),
            None => json!({ "error": "Specified level does not exist" }),
        },
    }
}

/// A rank is as high as the count.
fn judge(level: &Level, lurd: &str) -> Value {
    let solution = Solution::verify(level, lurd.parse::<Lurd>().unwrap().directions());
    let Some(solution) =
        solution.filter(|solution| write_lurd(solution.moves().iter().copied()) == lurd)
    else {
        return json!({ "error": "Invalid Solution" });
    };
    let (moves, pushes) = (solution.score().moves, solution.score().pushes);
    let record = |rank| json!({ "rank": rank, "points": 1, "moves": moves, "pushes": pushes });
    json!({ "result": "Well done!", "blue": record(moves), "green": record(pushes) })
}
