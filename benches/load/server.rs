//! The server under load, as a child process, and what Linux says that it uses.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};

/// All the load comes from one address, and connections wait while the other tables are set up.
const RAISED_LIMITS: [&str; 4] = [
    "--tables-per-hour",
    "--changes-per-minute",
    "--sockets-per-address",
    "--request-timeout",
];

// The fields of `/proc/PID/stat`, counted from 0, that hold the CPU time in clock ticks.
const USER_TIME_FIELD: usize = 13;
const SYSTEM_TIME_FIELD: usize = 14;
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Server {
    process: Child,
}

impl Server {
    /// Runs `binary` on a free port, over `database`.
    pub fn start(binary: &OsStr, database: &OsStr) -> Result<Server> {
        let mut command = Command::new(binary);
        command.args(["serve", "--port", "0", "--log", "warn"]);
        command.arg("--database").arg(database);
        for flag in RAISED_LIMITS {
            command.args([flag, "1000000"]);
        }
        let process = command.stdout(Stdio::piped()).spawn()?;
        Ok(Server { process })
    }

    /// Waits until it listens, and reads its address from the first line that it prints.
    pub fn wait_for_address(&mut self) -> Result<SocketAddr> {
        let output = self.process.stdout.as_mut().context("no output")?;
        let first_line = BufReader::new(output).lines().next();
        let url = first_line.context("the server did not start")??;
        Ok(url.trim_start_matches("http://").parse()?)
    }

    /// The CPU time that it has used so far.
    pub fn cpu_seconds(&self) -> Result<f64> {
        let stat = self.read_proc("stat")?;
        let ticks_in = |field: usize| -> Result<f64> {
            let text = stat.split(' ').nth(field).context("no CPU time")?;
            Ok(text.parse()?)
        };
        let ticks = ticks_in(USER_TIME_FIELD)? + ticks_in(SYSTEM_TIME_FIELD)?;
        Ok(ticks / TICKS_PER_SECOND)
    }

    /// The most memory that it has held so far.
    pub fn peak_megabytes(&self) -> Result<u64> {
        let status = self.read_proc("status")?;
        let (_, rest) = status.split_once("VmHWM:").context("no VmHWM")?;
        let kibibytes: u64 = rest.split_whitespace().next().unwrap_or("").parse()?;
        Ok(kibibytes * 1024 / 1_000_000)
    }

    pub fn stop(mut self) -> Result<()> {
        self.process.kill()?;
        self.process.wait()?;
        Ok(())
    }

    fn read_proc(&self, file: &str) -> Result<String> {
        let path = format!("/proc/{}/{file}", self.process.id());
        Ok(fs::read_to_string(path)?)
    }
}
